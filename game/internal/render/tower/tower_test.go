package tower

import (
	"image"
	"testing"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// changed returns how many pixels near a place differ between two pictures.
func changed(near image.Point, a State, tickA int, b State, tickB int) (pixels int) {
	within := art.Square(8).Add(near)
	first, second := canvas.NewImage(within), canvas.NewImage(within)
	Draw(first, a, tickA)
	Draw(second, b, tickB)
	for i := 0; i < len(first.Pix); i += 4 {
		if [4]byte(first.Pix[i:]) != [4]byte(second.Pix[i:]) {
			pixels++
		}
	}
	return pixels
}

func TestEachWinAndEachCogChangesAPlaceOfItsOwn(t *testing.T) {
	const least = 30 // pixels
	for i := range Levels {
		allButOne := MendedUpTo(Levels)
		allButOne.Mended[i] = false
		if n := changed(RepairPlace(i), allButOne, 0, MendedUpTo(Levels), 0); n < least {
			t.Errorf("level %d mends %d pixels", i+1, n)
		}
		if got := menderOf(Stops[i]); got != i {
			t.Errorf("the floor of level %d is mended by level %d", i+1, got+1)
		}
		if n := changed(CogPlace(i), State{Cogs: i}, 0, State{Cogs: i + 1}, 0); n < least {
			t.Errorf("cog %d changes %d pixels", i+1, n)
		}
	}
}

func TestTheHandsStandStillUntilTheClockGoes(t *testing.T) {
	s := MendedUpTo(Levels)
	s.Cogs = Levels
	for _, going := range []bool{false, true} {
		s.Going = going
		if moved := changed(Dial, s, 0, s, 2*SecondTicks) > 0; moved != going {
			t.Errorf("when going is %t, the hands move: %t", going, moved)
		}
	}
}
