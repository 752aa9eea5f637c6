"""Data types, geometry, language and the protocols that join the other packages.

Conventions: metres, radians and seconds. The robot's base is the origin and z is up. Yaw is
anticlockwise seen from above. Colour is RGB, and quaternions are x, y, z, w.
"""
