from hearthling.cli import main

main()
