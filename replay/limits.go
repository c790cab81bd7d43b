package replay

import (
	"errors"

	"example.com/oncemore/internal/textfile"
)

// checkLimits refuses, before it is parsed, a file that is far past what the
// longest attempt needs.
func checkLimits(data []byte) error {
	err := textfile.CheckLimits(data, textfile.Size{Bytes: len(data), Values: 2_000_000}, map[string]textfile.Size{
		"inputs": {Bytes: 32 << 20, Values: MaxTicks - 1},
		"setup":  {Bytes: 4 << 20, Values: 500_000},
		"checks": {Bytes: 16 << 20, Values: 400_000},
	})
	if part, ok := errors.AsType[*textfile.LimitError](err); ok && part.Key == "inputs" && part.Found.Values >= MaxTicks {
		return textfile.At(part.Key, errTooLong)
	}
	return err
}
