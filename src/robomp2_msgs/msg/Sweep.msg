uint32[] objects
uint32 count            # how many of them are to end in the zone; 0 is all
uint32 zone             # an outline marked on the table
uint32[] not_touching   # nothing that is swept touches these
uint32[] not_exceeding  # lines that nothing that is swept reaches, or gets round
