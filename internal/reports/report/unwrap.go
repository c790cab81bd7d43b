package report

import (
	"encoding/hex"
	"iter"
)

// This file finds links in a text. It uses no regular expression, since those take seconds over a text of the largest size.

// wrapping marks the ASCII that mail, chats and terminals put into a long link: line breaks, quote marks and Markdown escapes.
var wrapping = setOf(" \t\r\n>=\\")

// appendUnwrapped appends text with its links restored: percent escapes are decoded, and wrapping is left out.
// A version mark that is a word of a sentence starts no link, so it loses its #.
func appendUnwrapped(to, text []byte) []byte {
	for i := 0; i < len(text); i++ {
		c := text[i]
		switch {
		case c == '%' && i+2 < len(text) && isHex[text[i+1]] && isHex[text[i+2]]:
			var decoded [1]byte
			_, _ = hex.Decode(decoded[:], text[i+1:i+3]) // Both digits are valid.
			c, i = decoded[0], i+2
		case c == '#' && i > 0 && isSpace[text[i-1]] && isMention(text[i:]):
			c = '.'
		}
		if wrapping[c] {
			continue
		}
		to = append(to, c)
		if c == 0xa0 || c == 0xad || c == 0x8b { // The last bytes of the invisible breaks.
			to = trimInvisibleBreak(to)
		}
	}
	return to
}

// trimInvisibleBreak takes a no-break space, a soft hyphen or a zero-width space off the end of text.
func trimInvisibleBreak(text []byte) []byte {
	switch n := len(text); {
	case n >= 2 && (string(text[n-2:]) == "\u00a0" || string(text[n-2:]) == "\u00ad"):
		return text[:n-2]
	case n >= 3 && string(text[n-3:]) == "\u200b":
		return text[:n-3]
	}
	return text
}

func isMention(text []byte) bool {
	n := markLength(text)
	return n > 0 && n < len(text) && text[n] == ' '
}

// markLength returns the length of the version mark that text starts with, such as "#r2.", or 0.
func markLength(text []byte) int {
	switch {
	case len(text) < len("#r2.") || text[0] != '#' || text[1] != 'r' || !isDigit[text[2]]:
		return 0
	case text[3] == '.':
		return len("#r2.")
	case len(text) > 4 && isDigit[text[3]] && text[4] == '.':
		return len("#r12.")
	}
	return 0
}

// linksIn yields the version and the letters of each link in an unwrapped text. Removing spaces has joined
// the words after a link to it. That does no harm, since a compressed stream marks its own end.
func linksIn(text []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for at := range text {
			if text[at] != '#' {
				continue
			}
			if n := markLength(text[at:]); n > 0 && !yield(string(text[at+1:at+n]), leadingLetters(text[at+n:])) {
				return
			}
		}
	}
}

// leadingLetters returns the base64 that text starts with, or enough of it to be past the limit.
func leadingLetters(text []byte) []byte {
	end := 0
	for end < min(len(text), maxFragment) && isLetter[text[end]] {
		end++
	}
	return text[:end]
}

// hasLink reports whether a text has the start of a link.
func hasLink(text string) bool {
	for range linksIn(appendUnwrapped([]byte("#"), []byte(text))) {
		return true
	}
	return false
}

var (
	isSpace  = setOf(" \t\r\n\f")
	isDigit  = setOf("0123456789")
	isHex    = setOf("0123456789abcdefABCDEF")
	isLetter = setOf("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_")
)

func setOf(members string) (set [256]bool) {
	for _, c := range []byte(members) {
		set[c] = true
	}
	return set
}
