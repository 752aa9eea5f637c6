"""The simulator, perception, planner and primitives nodes, on loopback only."""

from dataclasses import fields

from launch import LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from robomp2.system import SimOptions, sim_nodes


def nodes(context: LaunchContext) -> list[Node]:
    options = SimOptions(
        **{f.name: context.launch_configurations[f.name] for f in fields(SimOptions)}
    )
    return [
        Node(
            package=spec.package,
            executable="node",
            exec_name=spec.package,
            namespace=options.namespace,
            parameters=[{k: ParameterValue(v, value_type=str) for k, v in spec.parameters.items()}],
            output="screen",
            on_exit=Shutdown(),
        )
        for spec in sim_nodes(options)
    ]


def generate_launch_description() -> LaunchDescription:
    arguments = [
        DeclareLaunchArgument(f.name, default_value=str(f.default), description=f.metadata["help"])
        for f in fields(SimOptions)
    ]
    return LaunchDescription([*arguments, OpaqueFunction(function=nodes)])
