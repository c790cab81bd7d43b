package report

import (
	"bytes"
	"fmt"
	"io"

	"example.com/oncemore/internal/base/textfile"
)

// maxPerText is the limit on the links, and on the JSON objects, in one text.
const maxPerText = 1000

var errTooMany = fmt.Errorf("the text has more than the limit of %d links or replays", maxPerText)

// inText finds the replays and the links in a text, such as a saved message. If
// there are several, they are named "FILE#1", "FILE#2" and so on.
func (f File) inText() []Report {
	text, err := read(f.open, textfile.Read)
	if err != nil {
		return f.fail(err)
	}
	found, levels, prose, err := f.objectsIn(text)
	if err != nil {
		return f.fail(err)
	}
	links, err := f.finder.Links.findIn(prose)
	if err != nil {
		return f.fail(err)
	}
	found = append(found, links...)
	if len(found) == 0 {
		found = levels
	}

	trimmed := bytes.TrimSpace(text)
	switch {
	case len(found) == 0 && f.named && (len(trimmed) == 0 || trimmed[0] == '{'):
		return []Report{{Name: f.Name, open: openBytes(text)}} // The game's own decoder gives the most exact error.
	case len(found) == 0 && f.Name == Stdin:
		return f.skip("there is no replay and no link in it; a gzip or a zip has to be named as a file")
	case len(found) == 0:
		return f.skip("there is no replay and no link in it")
	case len(found) == 1:
		return []Report{{Name: f.Name, open: found[0]}}
	}
	reports := make([]Report, len(found))
	for i, open := range found {
		reports[i] = Report{Name: fmt.Sprintf("%s#%d", f.Name, i+1), open: open}
	}
	return reports
}

// objectsIn returns the replays and the levels that start on a line of their own, and the rest of the text.
func (f File) objectsIn(text []byte) (replays, levels []opener, prose string, err error) {
	var rest []byte
	for at, objects := 0, 0; ; objects++ {
		start := at + startOfObject(text[at:])
		rest = append(rest, text[at:start]...)
		if start == len(text) {
			return replays, levels, string(rest), nil
		}
		if objects == maxPerText {
			return nil, nil, "", errTooMany
		}
		length, complete := textfile.ValueLength(text[start:])
		at = start + length
		if !complete { // If the object is a replay, decoding it will report the fault.
			at = len(text)
		}
		switch object := text[start:at]; {
		case bytes.Contains(object, []byte(`"game"`)):
			replays = append(replays, openPart(text, start, at))
		case f.named && f.finder.LevelKey != nil && f.finder.LevelKey.Match(object):
			levels = append(levels, openPart(text, start, at))
		default:
			rest = append(rest, object...)
		}
	}
}

// startOfObject returns the index of the first { that begins a line, or the length of text.
func startOfObject(text []byte) (at int) {
	for line := range bytes.Lines(text) {
		if bytes.HasPrefix(bytes.TrimLeft(line, " \t`"), []byte("{")) {
			return at + bytes.IndexByte(line, '{')
		}
		at += len(line)
	}
	return at
}

// openPart opens a part of a text. It keeps the line breaks before the part, so that an error names the right line.
func openPart(text []byte, start, end int) opener {
	return func() (io.ReadCloser, error) {
		breaks := bytes.Repeat([]byte("\n"), bytes.Count(text[:start], []byte("\n")))
		return io.NopCloser(io.MultiReader(bytes.NewReader(breaks), bytes.NewReader(text[start:end]))), nil
	}
}
