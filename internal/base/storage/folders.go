package storage

// Folders is where one game keeps its files.
type Folders struct {
	Config Folder // Settings.
	Data   Folder // Progress and best runs.
	Levels Folder // The player's own levels.
	// Roomy takes the place of Data for what grows without end. It is nil where Data has room.
	Roomy Folder
	// Replays lists the folder for replays and logs, and then the fallbacks for when a write there fails.
	Replays []Folder
	// Downloads is where a desktop's user looks for a file that was made for them. It may be nil.
	Downloads Folder
	// Refused is why nothing at all will be kept, if that is known from the start.
	Refused error
}
