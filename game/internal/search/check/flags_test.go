package check_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/world/worldtest"
)

func TestAFlagBetweenAPlateAndItsGateIsNamedUnlessARetryCanGetBackToThePlate(t *testing.T) {
	for drop, want := range map[int]string{1: "[]", 16: "[entities[1]: no win was found from the checkpoint: a retry puts every gate back]"} {
		rows := `
			...............#########
			.P.............#########
			######.........#########
			` + strings.Repeat("...............######### ", drop) + `
			........................
			^^.....................G
			########################`
		r, _ := checked(t, worldtest.Setup(t, rows, `{"kind": "plate", "x": 4, "y": 1}`,
			fmt.Sprintf(`{"kind": "checkpoint", "x": 16, "y": %d}`, drop+4),
			fmt.Sprintf(`{"kind": "gate", "x": 20, "y": %d, "height": 2, "wait": 300}`, drop+3)))
		if got := fmt.Sprint(r.Warnings); got != want {
			t.Errorf("after a drop of %d, it warns %s", drop, got)
		}
	}
}
