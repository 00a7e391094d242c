import sys

from gritdesk.cli import main

sys.exit(main())
