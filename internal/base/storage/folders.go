package storage

// Folders is where one game keeps its files.
type Folders struct {
	Config Folder // settings
	Data   Folder // progress and best runs
	Levels Folder // those that the player makes
	// Replays has the folder for replays and logs, and after it any spare
	// ones, which take what the first will not.
	Replays []Folder
	// Refused is why nothing at all will be kept, if that is known from the start.
	Refused error
}
