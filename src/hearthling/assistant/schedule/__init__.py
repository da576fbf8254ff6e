"""All that waits: timers, alarms, reminders and commands for later."""
