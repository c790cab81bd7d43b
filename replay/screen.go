package replay

import (
	"cmp"
	"slices"
	"strings"

	"example.com/oncemore/internal/textfile"
)

// screen looks a file over before it is parsed. It refuses one that is far past
// what the longest attempt needs, and blanks out unknown keys that encoding/json
// would take for known ones, as it ignores letter case.
func screen(data []byte) (err error) {
	known := strings.Fields("format game date note marks outcome expect seed setup inputs checks")
	limits := map[string]textfile.Size{
		"inputs": {Bytes: 32 << 20, Values: MaxTicks},
		"setup":  {Bytes: 4 << 20, Values: 500_000},
		"checks": {Bytes: 16 << 20, Values: 400_000},
	}
	whole := textfile.Measure(data, func(key []byte, size textfile.Size) {
		name := string(key[:min(len(key), 16)])
		switch limit, limited := limits[name]; {
		case name == "inputs" && size.Values >= MaxTicks:
			err = cmp.Or(err, textfile.At(name, errTooLong))
		case limited:
			err = cmp.Or(err, textfile.At(name, size.Limit(limit)))
		case !slices.Contains(known, name) && slices.Contains(known, strings.ToLower(name)):
			copy(key, strings.Repeat("_", len(key)))
		}
	})
	return cmp.Or(err, whole.Limit(textfile.Size{Bytes: whole.Bytes, Values: 2_000_000}))
}
