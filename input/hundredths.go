package input

import "strings"

// Axis values are read and written digit by digit, so that no float comes
// between a file and the simulation.

func appendHundredths(text []byte, v int32) []byte {
	if v < 0 {
		text, v = append(text, '-'), -v
	}
	if v == Full {
		return append(text, '1')
	}
	text = append(text, '0', '.', byte('0'+v/10))
	if v%10 != 0 {
		text = append(text, byte('0'+v%10))
	}
	return text
}

func parseHundredths(text string) (int32, bool) {
	digits, negative := strings.CutPrefix(text, "-")
	if !negative {
		digits = strings.TrimPrefix(digits, "+")
	}
	whole, fraction, _ := strings.Cut(digits, ".")
	if whole == "" && fraction == "" {
		return 0, false
	}
	whole, fraction = strings.TrimLeft(whole, "0"), strings.TrimRight(fraction, "0")
	if len(whole) > 1 || len(fraction) > 2 {
		return 0, false
	}
	var v int32
	for _, digit := range []byte(whole + (fraction + "00")[:2]) {
		if digit < '0' || digit > '9' {
			return 0, false
		}
		v = v*10 + int32(digit-'0')
	}
	if negative {
		return -v, v <= Full
	}
	return v, v <= Full
}
