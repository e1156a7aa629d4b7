from referee.cli.main import main

main(prog_name="referee")
