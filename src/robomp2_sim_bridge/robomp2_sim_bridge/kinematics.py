"""Closed-form inverse kinematics of a UR5 whose tool points straight down, elbow up."""

import math

from robomp2_core.geometry import XYZ

SHOULDER_HEIGHT, UPPER_ARM, FOREARM = 0.089159, 0.425, 0.39225
SIDESTEP, WRIST, FLANGE = 0.10915, 0.09465, 0.0823
MAX_STRETCH = 0.995  # nearer to a straight elbow, small moves of the tip need fast joints


def joints_for(flange: XYZ, yaw: float) -> tuple[float, ...] | None:
    """The joint angles that put the flange there, or None if there are none."""
    x, y, z = flange
    radius = math.hypot(x, y)
    if radius < 2 * SIDESTEP:
        return None
    pan = math.atan2(y, x) - math.asin(SIDESTEP / radius)
    out = math.sqrt(radius**2 - SIDESTEP**2) - WRIST
    up = z + FLANGE - SHOULDER_HEIGHT
    span = math.hypot(out, up)
    if not 0.1 < span < MAX_STRETCH * (UPPER_ARM + FOREARM):
        return None
    elbow = math.acos((span**2 - UPPER_ARM**2 - FOREARM**2) / (2 * UPPER_ARM * FOREARM))
    bend = math.atan2(FOREARM * math.sin(elbow), UPPER_ARM + FOREARM * math.cos(elbow))
    lift = -math.atan2(up, out) - bend
    return pan, lift, elbow, -math.pi / 2 - lift - elbow, -math.pi / 2, pan - yaw
