package level

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/oncemore/internal/base/textfile"
)

// Validate reports the first thing that keeps l from being played.
func (l *Level) Validate() error {
	if err := l.validateDraft(rowName); err != nil {
		return err
	}
	return l.validateEnds()
}

func rowName(y int) string { return fmt.Sprintf("rows[%d]", y) }

// validateDraft checks all that a level needs to be drawn and edited.
func (l *Level) validateDraft(rowName func(y int) string) error {
	if l.Format != Format {
		return formatError(l.Format)
	}
	if utf8.RuneCountInString(l.Name) > MaxText {
		return textfile.Errorf("name", "longer than the limit of %d characters", MaxText)
	}
	if !slices.Contains(Areas(), l.Area) {
		return textfile.Errorf("area", "%.40q is not one of %q", l.Area, Areas())
	}
	if err := textfile.InRange("selves", l.Selves, 0, MaxSelves); err != nil {
		return err
	}
	if err := l.validateRows(rowName); err != nil {
		return err
	}
	if len(l.Entities) > MaxEntities {
		return errTooManyEntities(len(l.Entities))
	}
	for i := range l.Entities {
		if err := l.Entities[i].validate(l); err != nil {
			return textfile.At(fmt.Sprintf("entities[%d]", i), err)
		}
	}
	return l.validateSigns()
}

func formatError(format int) error {
	if format > Format {
		return textfile.At("format", textfile.Foreignf("%d is newer than this build, which reads format %d: update the game", format, Format))
	}
	return textfile.Errorf("format", `missing or wrong: a level starts with "format": %d`, Format)
}

func errTooManyEntities(n int) error {
	return textfile.Errorf("entities", "%d is more than the limit of %d", n, MaxEntities)
}

func errTooManySigns(n int) error {
	return textfile.Errorf("signs", "%d is more than the limit of %d", n, MaxSigns)
}

func (l *Level) validateRows(rowName func(y int) string) error {
	if len(l.Rows) == 0 || len(l.Rows) > MaxRows {
		return textfile.Errorf("rows", "there are %d, and the limit is 1 to %d", len(l.Rows), MaxRows)
	}
	for y, row := range l.Rows {
		if err := validateRow(row); err != nil {
			return textfile.At(rowName(y), err)
		}
	}
	return l.validateLengths(rowName)
}

// validateLengths blames the rows that differ from the most common length, since the first row may be the odd one.
func (l *Level) validateLengths(rowName func(y int) string) error {
	const mostNamed = 6
	counts, usual := map[int]int{}, len(l.Rows[0])
	for _, row := range l.Rows {
		counts[len(row)]++
		if counts[len(row)] > counts[usual] {
			usual = len(row)
		}
	}
	var odd []string
	for y, row := range l.Rows {
		if len(row) != usual && len(odd) < mostNamed {
			odd = append(odd, fmt.Sprintf("%s has %d", rowName(y), len(row)))
		}
	}
	if more := len(l.Rows) - counts[usual] - len(odd); more > 0 {
		odd = append(odd, fmt.Sprintf("and %d more differ", more))
	}
	switch {
	case odd != nil:
		return textfile.Errorf("rows", "make all rows equal: the others have %d cells, but %s", usual, strings.Join(odd, ", "))
	case usual == 0:
		return textfile.Errorf("rows", "they are all empty")
	}
	return nil
}

// validateEnds checks where the attempts at a valid draft begin and end.
func (l *Level) validateEnds() error {
	spawns := l.Find(Spawn)
	switch {
	case len(spawns) == 0:
		return textfile.Errorf("rows", "there is no spawn: put a P where the player starts")
	case len(spawns) > 1:
		return textfile.Errorf(rowName(int(spawns[1].Y)),
			"column %d: a second spawn; the first is at %v", spawns[1].X, spawns[0])
	case l.At(spawns[0].X, spawns[0].Y-1) == Solid:
		return textfile.Errorf(rowName(int(spawns[0].Y)),
			"column %d: the spawn needs a free cell above it, as the player is taller than one cell", spawns[0].X)
	case len(l.Find(Goal)) == 0:
		return textfile.Errorf("rows", "there is no goal: put a G where the level ends")
	}
	if i := l.CheckpointAmongSelves(); i >= 0 {
		return textfile.Errorf(fmt.Sprintf("entities[%d]", i), "a level with earlier selves has no checkpoints, since they all set off from the spawn: remove it, or set selves to 0")
	}
	return nil
}

// CheckpointAmongSelves returns the index of a checkpoint that the level may not have, since it keeps earlier selves, or -1.
func (l *Level) CheckpointAmongSelves() int {
	return slices.IndexFunc(l.Entities, func(e Entity) bool { return l.Selves > 0 && e.Kind == Checkpoint })
}

func validateRow(row string) error {
	if len(row) > MaxColumns*utf8.UTFMax {
		return fmt.Errorf("longer than the limit of %d cells", MaxColumns)
	}
	if rest := strings.TrimLeft(row, tiles); rest != "" {
		c, _ := utf8.DecodeRuneInString(rest)
		return fmt.Errorf("column %d: unknown cell %q; the cells are %s", len(row)-len(rest), c, strings.Join(strings.Split(tiles, ""), " "))
	}
	if len(row) > MaxColumns {
		return fmt.Errorf("%d cells is longer than the limit of %d", len(row), MaxColumns)
	}
	return nil
}

func (l *Level) validateSigns() error {
	if len(l.Signs) > MaxSigns {
		return errTooManySigns(len(l.Signs))
	}
	for i, s := range l.Signs {
		path := fmt.Sprintf("signs[%d]", i)
		if err := l.CheckCell(s.Cell()); err != nil {
			return textfile.At(path, err)
		}
		if n := utf8.RuneCountInString(s.Text); n == 0 || n > MaxText {
			return textfile.Errorf(path+".text", "%d characters, and the limit is 1 to %d", n, MaxText)
		}
	}
	return nil
}

// CheckCell refuses a cell that is outside the level.
func (l *Level) CheckCell(c Cell) error {
	if columns, rows := l.Size(); c.X < 0 || c.Y < 0 || c.X >= columns || c.Y >= rows {
		return fmt.Errorf("cell %v is outside the level, which runs from 0,0 to %v", c, Cell{columns - 1, rows - 1})
	}
	return nil
}
