"""Slow work: the queue, the processes and the jobs. Every worker loads this file, so it imports nothing."""
