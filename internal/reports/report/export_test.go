package report

// GatherUpTo is Gather with a smaller budget, which a test can pass quickly.
func GatherUpTo(limit int64, files []File) (reports, skipped []Report) {
	return newLister(limit).gather(files)
}
