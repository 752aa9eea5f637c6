string stage     # looking, planning, planned, note, rehearsed or moving
string text      # for planned, the plan
float64 seconds  # since the goal began
