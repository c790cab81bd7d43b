package report

import (
	"bytes"
	"fmt"
	"io"
	"slices"

	"example.com/oncemore/internal/base/textfile"
)

// maxPerText is the limit on the links, and on the JSON objects, in one text.
const maxPerText = 1000

var errTooMany = fmt.Errorf("the text has more than the limit of %d links or replays", maxPerText)

// span is a part of a text.
type span struct{ start, end int }

// inText finds the replays and the links in a text, such as a saved message. If
// there are several, they are named "FILE#1", "FILE#2" and so on.
func (l *lister) inText(f *File, b *budget) []Report {
	text, err := l.textOf(f, b)
	if err != nil {
		return f.fail(err)
	}
	replays, levels, err := f.objectsIn(text, b)
	if err != nil {
		return f.fail(err)
	}
	// A link in a replay's note or on a level's sign is no report.
	links, err := f.finder.Links.findIn(l.unwrapBesides(text, slices.Concat(replays, levels)), f.Name, b)
	if err != nil {
		return f.fail(err)
	}
	found := append(l.parts(f, replays), links...)
	if len(found) == 0 {
		found = l.parts(f, levels)
	}

	trimmed := bytes.TrimSpace(text)
	switch {
	case len(found) == 0 && f.named && (len(trimmed) == 0 || trimmed[0] == '{'):
		return l.parts(f, []span{{0, len(text)}}) // The game's own decoder gives the most exact error.
	case len(found) == 0 && f.Name == Stdin:
		return f.skip("there is no replay and no link in it; a gzip or a zip has to be named as a file")
	case len(found) == 0:
		return f.skip("there is no replay and no link in it")
	case len(found) > 1:
		for i := range found {
			found[i].Name = fmt.Sprintf("%s#%d", f.Name, i+1)
		}
	}
	return found
}

func (l *lister) textOf(f *File, b *budget) ([]byte, error) {
	return l.texts.get(f, func() ([]byte, error) { return load(l, f, b, textfile.Read) })
}

// objectsIn returns the replays and the levels that start on a line of their own.
func (f File) objectsIn(text []byte, b *budget) (replays, levels []span, _ error) {
	for start, objects := startOfObject(text), 0; start < len(text); objects++ {
		if objects == maxPerText {
			return nil, nil, errTooMany
		}
		length, complete := textfile.ValueLength(text[start:])
		end := start + length
		if !complete { // If the object is a replay, decoding it will report the fault.
			end = len(text)
		}
		if err := b.spendOnPart(f.Name); err != nil {
			return nil, nil, err
		}
		if bytes.Contains(text[start:end], []byte(`"game"`)) {
			replays = append(replays, span{start, end})
		} else if f.named && textfile.HasKey(text[start:end], f.finder.LevelKeys...) {
			levels = append(levels, span{start, end})
		}
		start = end + startOfObject(text[end:])
	}
	return replays, levels, nil
}

// startOfObject returns the index of the first { that begins a line, or the length of text.
func startOfObject(text []byte) int {
	atStart := true
	for i, c := range text {
		if c == '{' && atStart {
			return i
		}
		atStart = c == '\n' || atStart && (c == ' ' || c == '\t' || c == '`')
	}
	return len(text)
}

// unwrapBesides returns the text around some objects, unwrapped. It is valid until the next call.
func (l *lister) unwrapBesides(text []byte, objects []span) []byte {
	slices.SortFunc(objects, func(a, b span) int { return a.start - b.start })
	size := len(text)
	for _, s := range objects {
		size -= s.end - s.start
	}
	prose, at := append(slices.Grow(l.prose[:0], 1+size), '#'), 0 // A fragment may come without its address.
	for _, s := range objects {
		prose, at = appendUnwrapped(prose, text[at:s.start]), s.end
	}
	l.prose = appendUnwrapped(prose, text[at:])
	return l.prose
}

// parts returns a report for each span of a file. It keeps the line breaks before the span, so that an error names the right line.
func (l *lister) parts(f *File, spans []span) (reports []Report) {
	for _, s := range spans {
		reports = append(reports, Report{Name: f.Name, open: func(b *budget) (io.ReadCloser, error) {
			text, err := l.textOf(f, b)
			if err != nil {
				return nil, err
			}
			if s.end > len(text) {
				return nil, errChanged
			}
			breaks := bytes.Repeat([]byte("\n"), bytes.Count(text[:s.start], []byte("\n")))
			return io.NopCloser(io.MultiReader(bytes.NewReader(breaks), bytes.NewReader(text[s.start:s.end]))), nil
		}})
	}
	return reports
}
