package storage

// Folders is where one game keeps its files.
type Folders struct {
	Config Folder // Settings.
	Data   Folder // Progress and best runs.
	Levels Folder // The player's own levels.
	// Replays lists the folder for replays and logs, and then the fallbacks for when a write there fails.
	Replays []Folder
	// Refused is why nothing at all will be kept, if that is known from the start.
	Refused error
}
