package simulate

import "time"

// A planted hang is found in a third of the usual time.
func init() { defaultLimit = time.Second }
