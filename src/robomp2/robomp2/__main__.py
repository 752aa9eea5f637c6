from robomp2.cli import main

main()
