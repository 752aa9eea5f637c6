"""`robomp2 doctor`: a check of the set-up."""

import json
import sys
from dataclasses import asdict

from robomp2.cli import common


def doctor(
    model: common.Model = "",
    base_url: common.BaseUrl = "",
    naming: common.Naming = False,
    as_json: common.Json = False,
    config: common.Config = None,
) -> None:
    """Check the settings, the model and what the planner needs. No camera frame is sent."""
    from robomp2.checkup import checkup

    findings = []
    for finding in checkup(common.settings(config, naming=naming, name=model, base_url=base_url)):
        findings.append(finding)
        if not as_json:
            print(f"{finding.verdict:<8} {finding.subject}: {finding.detail}", flush=True)
    well = all(finding.verdict != "fault" for finding in findings)
    if as_json:
        print(
            json.dumps({"status": "done" if well else "failed", "checks": [*map(asdict, findings)]})
        )
    sys.exit(not well)
