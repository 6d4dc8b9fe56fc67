title: Every kind of task
