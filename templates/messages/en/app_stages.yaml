stages: Stages of the assessment
stage_print: Print
stage_online: Online
stage_collect: Collect
stage_review: Review
stage_results: Results
stage_release: Release
stage_export: Export
state_copies: {text: {one: "{count} worksheet", other: "{count} worksheets"}}
state_late: "{count} late"
state_open: open
state_closed: closed
state_offline: offline
state_unread: {text: {one: "{count} unread page", other: "{count} unread pages"}}
state_collected: "{count} of {total}"
state_pending: {text: {one: "{count} answer", other: "{count} answers"}}
state_reviewed: nothing waiting
state_grades: {text: {one: "{count} grade", other: "{count} grades"}}
state_released: released
state_unreleased: not released
state_exportable: grades, feedback
state_no_export: nothing yet
pages: Pages
state_running: after the test
