"""What lies between either puzzle and the screen: history, playback, threads and saved progress."""
