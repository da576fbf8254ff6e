"""Wake words and "stop". The way in is `detector.WakeDetector`.

Nothing is imported here, so that the worker process loads only what it needs.
"""
