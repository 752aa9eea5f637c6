"""Running jobs in parallel, where none can bring down another: a job in, a record out.

It knows nothing of robots. The work is given as `start`, which can be pickled, is called once in
each worker process, and returns the function that turns a job into a record.
"""
