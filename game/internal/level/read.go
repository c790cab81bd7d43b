package level

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"example.com/oncemore/internal/base/textfile"
)

// Read reads and validates a level file, and fills in every default. A key that
// it does not know is an error, since it is most likely a typo.
func Read(from io.Reader) (Level, error) {
	l, err := ReadDraft(from)
	if err != nil {
		return l, err
	}
	return l, l.validateEnds()
}

// ReadDraft is [Read] for a level that need not have its spawn and its goal yet.
func ReadDraft(from io.Reader) (Level, error) {
	data, err := textfile.Read(from)
	if err != nil {
		return Level{}, err
	}
	if bytes.ContainsRune(data, 0) || !utf8.Valid(data) {
		return Level{}, errors.New("not UTF-8 text: save the file as UTF-8, or as UTF-16 with a byte-order mark")
	}
	if err := checkSize(data); err != nil {
		return Level{}, err
	}
	var found struct {
		Inputs json.RawMessage `json:"inputs,case:strict"`
		Rows   json.RawMessage `json:"rows,case:strict"`
	}
	if err := textfile.Decode(data, &found); err != nil {
		return Level{}, err
	}
	if found.Inputs != nil && found.Rows == nil {
		return Level{}, errors.New("this is a replay, not a level: its level is under setup.level")
	}
	l, err := decodeLevel(data, true)
	if err != nil {
		return Level{}, err
	}
	asTyped := strings.NewReplacer(" ", ".", "\u00a0", ".", "p", "P", "g", "G", "V", "v")
	for y, row := range l.Rows {
		l.Rows[y] = asTyped.Replace(row)
	}
	return l, l.validateDraft(func(y int) string { return fmt.Sprintf("rows[%d] (line %d)", y, textfile.LineOf(data, "rows", y)) })
}

// UnmarshalJSON reads the level inside a replay, where a key that it does not
// know changes nothing.
func (l *Level) UnmarshalJSON(data []byte) error {
	err := checkSize(data)
	if err == nil {
		*l, err = decodeLevel(data, false)
	}
	return textfile.At("level", err)
}

// checkSize refuses, before any parsing, what is too large to be a level.
func checkSize(data []byte) error {
	// The largest valid level has under 1 MiB, and about 40,000 values.
	return textfile.CheckLimits(data, textfile.Size{Bytes: 2 << 20, Values: 100_000}, nil)
}

func decodeLevel(data []byte, strict bool) (Level, error) {
	var l Level
	var entities, signs []json.RawMessage
	o := readObject(data, strict)
	o.optional("format", &l.Format)
	if o.err == nil && l.Format > Format {
		return l, formatError(l.Format)
	}
	o.optional("$schema", new(string)) // For editors.
	o.optional("name", &l.Name)
	o.optional("area", &l.Area)
	o.optional("selves", &l.Selves)
	o.optional("rows", &l.Rows)
	o.optional("entities", &entities)
	o.optional("signs", &signs)
	if err := o.finish(); err != nil {
		return l, err
	}
	if len(entities) > MaxEntities {
		return l, errTooManyEntities(len(entities))
	}
	if len(signs) > MaxSigns {
		return l, errTooManySigns(len(signs))
	}
	l.Area = cmp.Or(l.Area, Garden)
	l.Entities, l.Signs = make([]Entity, len(entities)), make([]Sign, len(signs))
	for i, data := range entities {
		if err := l.Entities[i].decode(readObject(data, strict)); err != nil {
			return l, textfile.At(fmt.Sprintf("entities[%d]", i), err)
		}
	}
	for i, data := range signs {
		o := readObject(data, strict)
		o.required("x", &l.Signs[i].X)
		o.required("y", &l.Signs[i].Y)
		o.required("text", &l.Signs[i].Text)
		if err := o.finish(); err != nil {
			return l, textfile.At(fmt.Sprintf("signs[%d]", i), err)
		}
	}
	return l, nil
}

func (e *Entity) decode(o *object) error {
	o.required("kind", &e.Kind)
	if o.err != nil || o.missing != "" {
		return cmp.Or(o.err, errMissing(o.missing))
	}
	kind, err := e.Kind.Info()
	if err != nil {
		return err
	}
	*e = kind.New(Cell{})
	o.required("x", &e.X)
	o.required("y", &e.Y)
	for _, n := range kind.Numbers {
		o.optional(n.Key, n.In(e))
	}
	for _, sw := range kind.Switches {
		o.optional(sw.Key, sw.In(e))
	}
	if kind.Facings != nil {
		o.optional("facing", &e.Facing)
	}
	if kind.HasPath {
		var stops []json.RawMessage
		o.optional("path", &stops)
		o.optional("loop", &e.Loop)
		e.Path, err = decodePath(stops)
	}
	return cmp.Or(o.err, err, o.finish())
}

func decodePath(stops []json.RawMessage) (path []Cell, err error) {
	for i, data := range stops {
		var stop []int32
		err := textfile.DecodeValue(data, &stop)
		switch place := fmt.Sprintf("path[%d]", i); {
		case data[0] != '[' && len(stops) == 2 && i == 0:
			return nil, textfile.Errorf("path", "each stop needs brackets of its own: write [[%.12s, %.12s]]", data, stops[1])
		case data[0] != '[' || err == nil && len(stop) != 2:
			return nil, textfile.Errorf(place, "a stop is a cell, as in [12, 5]")
		case err != nil:
			return nil, textfile.At(place, err)
		}
		path = append(path, Cell{stop[0], stop[1]})
	}
	return path, nil
}
