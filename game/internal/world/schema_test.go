package world_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/reports/reportstest"
)

const root = "../../.."

func TestTheShippedLevelsAndDemosFitTheSchemas(t *testing.T) {
	for pattern, name := range map[string]string{"assets/levels/*": "level", "replays/demos/*": "replay", "replays/regressions/rules-*/*": "replay"} {
		schema := reportstest.LoadSchema(t, root, name)
		paths, _ := fs.Glob(os.DirFS(root), pattern)
		if len(paths) == 0 {
			t.Errorf("nothing matches %s", pattern)
		}
		for _, path := range paths {
			data, err := os.ReadFile(filepath.Join(root, path))
			if err == nil {
				err = schema.Check(data)
			}
			if err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}

func TestTheManualsExampleLevelLoads(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(root, "docs", "levels.md"))
	if err != nil {
		t.Fatal(err)
	}
	example := regexp.MustCompile("(?s)```json\n(.*?)```").FindSubmatch(page)[1]
	if _, err := catalog.Read(bytes.NewReader(example)); err != nil {
		t.Error(err)
	}
}

func TestTheSchemaAndTheGameAgreeOnEveryRange(t *testing.T) {
	schema := reportstest.LoadSchema(t, root, "replay")
	setup := everything(t)
	for i := range setup.Level.Entities {
		if e := &setup.Level.Entities[i]; e.MaxWait > 0 {
			e.MinWait, e.MaxWait = 0, 3600 // A schema cannot say that one is at most the other.
		}
	}
	file := encode(t, worldtest.Record(t, setup, 1, nil))
	from, to := bytes.Index(file, []byte(`"entities"`)), bytes.Index(file, []byte(`"inputs"`))
	numbers := regexp.MustCompile(`"(\w+)": ?(\d+)`).FindAllSubmatchIndex(file[from:to], -1)
	if len(numbers) < 60 {
		t.Fatalf("only %d numbers were found", len(numbers))
	}
	for _, at := range numbers {
		key := string(file[from+at[2] : from+at[3]])
		if key == "x" || key == "y" { // Their range is the level's size.
			continue
		}
		for _, edge := range []int{-1, 0, 7, 29, 60, 64, 100, 120, 240, 600, 3600, 36000} {
			for _, value := range []int{edge, edge + 1} {
				changed := slices.Concat(file[:from+at[4]], fmt.Append(nil, value), file[from+at[5]:])
				_, refusal := world.Decode(bytes.NewReader(changed))
				if fault := schema.Check(changed); (refusal == nil) != (fault == nil) {
					t.Fatalf("%s = %d: the game says %v, and the schema %v", key, value, refusal, fault)
				}
			}
		}
	}
}
