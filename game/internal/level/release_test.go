package level_test

import (
	"bytes"
	"os"
	"reflect"
	"testing"

	"example.com/oncemore/game/internal/level"
)

// A saved level leaves out each default, so a new default would change it. Release 1.1.0 wrote
// this file, with one entity of each kind as it is first put down. It is never made again.
func TestALevelOfRelease1_1KeepsTheDefaultsThatItLeavesOut(t *testing.T) {
	data, err := os.ReadFile("testdata/release-1.1.json")
	if err != nil {
		t.Fatal(err)
	}
	want := []level.Entity{
		{Kind: level.Platform, X: 3, Y: 1, Width: 3, Height: 1, Speed: 40},
		{Kind: level.Crumble, X: 5, Y: 3, Width: 1, Warning: 30, Respawn: 150},
		{Kind: level.Spring, X: 7, Y: 3, Speed: 290, Facing: level.Up},
		{Kind: level.Refill, X: 9, Y: 3, Respawn: 150},
		{Kind: level.Cog, X: 11, Y: 3},
		{Kind: level.Checkpoint, X: 13, Y: 3},
		{Kind: level.Plate, X: 15, Y: 3, Circuit: 1},
		{Kind: level.Gate, X: 17, Y: 1, Width: 1, Height: 3, Circuit: 1, Wait: 10},
		{Kind: level.Saw, X: 19, Y: 3, Speed: 50},
		{Kind: level.Beetle, X: 21, Y: 3, Speed: 25, Facing: level.Left, Respawn: 150},
		{Kind: level.Turret, X: 23, Y: 3, Speed: 110, Facing: level.Left, Warning: 40, MinWait: 30, MaxWait: 120},
		{Kind: level.Rock, X: 25, Y: 3, Warning: 40, MinWait: 30, MaxWait: 120},
		{Kind: level.Echo, X: 27, Y: 3, Delay: 120},
	}
	got, err := level.Read(bytes.NewReader(data))
	if err != nil || got.Area != level.Hollow || !reflect.DeepEqual(got.Entities, want) {
		t.Errorf("it reads as %+v, %v", got, err)
	}
}
