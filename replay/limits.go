package replay

import (
	"errors"

	"example.com/oncemore/internal/base/textfile"
)

// The size limits of a file's parts. An attempt never outgrows them: its stored
// states thin out, and the limit of the inputs grows with the game's actions.
const (
	usualInputBytes = 32 << 20
	maxSetupBytes   = 4 << 20
	maxSetupValues  = 500_000
	maxChecksBytes  = 16 << 20
	maxChecksValues = 400_000
	maxValues       = 2_000_000

	// The stored states may use whatever the tick checks of the longest attempt leave.
	maxStatesBytes  = maxChecksBytes - 3<<20
	maxStatesValues = maxChecksValues - MaxTicks/checksPerLine - 100
)

// maxInputBytes allows for the game's longest input line on every tick.
func (g *Game[S, W]) maxInputBytes() int {
	line := len(`"1",`)
	for _, name := range g.Actions.Buttons {
		line += len(" " + name)
	}
	for _, name := range g.Actions.Axes {
		line += len(" " + name + "=-0.55")
	}
	for _, name := range g.Actions.Pointers {
		line += len(" " + name + "=32767,32767!")
	}
	const longestLine = 2000 // keeps the result within a 32-bit int
	return max(usualInputBytes, min(line, longestLine)*MaxTicks)
}

func (g *Game[S, W]) maxFileBytes() int {
	return textfile.MaxBytes + (g.maxInputBytes() - usualInputBytes)
}

// checkLimits refuses, before it is parsed, a file that is far past what the
// longest attempt needs.
func (g *Game[S, W]) checkLimits(data []byte) error {
	err := textfile.CheckLimits(data, textfile.Size{Bytes: len(data), Values: maxValues}, map[string]textfile.Size{
		"inputs": {Bytes: g.maxInputBytes() + len("[]"), Values: MaxTicks - 1},
		"setup":  {Bytes: maxSetupBytes, Values: maxSetupValues},
		"checks": {Bytes: maxChecksBytes, Values: maxChecksValues},
	})
	if part, ok := errors.AsType[*textfile.LimitError](err); ok && part.Key == "inputs" && part.Found.Values >= MaxTicks {
		return textfile.At(part.Key, errTooLong)
	}
	return err
}
