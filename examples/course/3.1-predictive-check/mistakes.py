from solution import empty_trays

strictly_more = (empty_trays > 2).mean()
