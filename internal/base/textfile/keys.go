package textfile

import "bytes"

// HasKey reports whether data has one of the keys, at any depth and in any letter case. The JSON may be broken
// or cut short. A quote inside a string is escaped, so a user's text cannot pass for a key.
func HasKey(data []byte, keys ...string) bool {
	end := 0 // just past the last byte that is not spacing
	for i, c := range data {
		switch {
		case c == ' ' || c == '\t' || c == '\r' || c == '\n':
			continue
		case c == ':' && end > 0 && data[end-1] == '"' && endsWithKey(data[:end-1], keys):
			return true
		}
		end = i + 1
	}
	return false
}

func endsWithKey(text []byte, keys []string) bool {
	for _, key := range keys {
		start := len(text) - len(key)
		if start > 0 && text[start-1] == '"' && bytes.EqualFold(text[start:], []byte(key)) {
			return true
		}
	}
	return false
}
