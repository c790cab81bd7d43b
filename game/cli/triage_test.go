package cli_test

import (
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"example.com/oncemore/game/cli/playtest"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
)

var tags = regexp.MustCompile(`(<[^>]*>|\s)+`)

// wordsBetween returns what a page says from one piece of its source to the next.
func wordsBetween(page, from, to string) string {
	_, rest, _ := strings.Cut(page, from)
	part, _, _ := strings.Cut(rest, to)
	return strings.TrimSpace(tags.ReplaceAllString(part, " "))
}

func TestOneUnfairSpotAmong200DeathsLeadsThePageAndNoOtherIsCalledTooTight(t *testing.T) {
	dir := t.TempDir()
	playtest.WriteDeaths(t, dir)
	page, table, status := oncemore("", "triage", dir, "-o", "-")
	if status != 0 || !strings.Contains(table, "200 reports in ") {
		t.Fatal(table)
	}
	want := "Too tight " + strconv.Itoa(playtest.UnfairDeaths) + " deaths " + playtest.UnfairLevel + " Spikes at cell"
	if lead := wordsBetween(page, `<ol class="lead">`, "</ol>"); !strings.HasPrefix(lead, want) || strings.Count(lead, "Missed") != 5 {
		t.Errorf("the first screen says: %s", lead)
	}
	tight, missed := strings.Count(page, `class="card too-tight"`), strings.Count(page, `class="card missed"`)
	if tight != 1 || missed < 20 || strings.Contains(page, `class="card not-judged"`) {
		t.Errorf("%d groups are too tight and %d missed, and every group should have been judged", tight, missed)
	}

	// Levels, and the stretches of each, are ranked by deaths.
	var ranking []string
	for _, heading := range regexp.MustCompile(`<h3>.*|<h4>From.*`).FindAllString(page, 5) {
		ranking = append(ranking, wordsBetween(heading, ">", "\n"))
	}
	if got, want := strings.Join(ranking, "; "), "Up the wall 74 deaths; From the flag at 47,42 54 deaths; From the start 16 deaths; "+
		"From the flag at 84,37 4 deaths; Second wind 58 deaths"; got != want {
		t.Errorf("the page ranks\n%s, want\n%s", got, want)
	}
}

func TestHowTriageJudgesSpikesThatEverybodyJumpsInto(t *testing.T) {
	for _, c := range []struct {
		spikes, deaths int
		want           string
	}{
		{5, 3, "Missed 3 deaths .* Fair: .* Coach: "},
		{10, 1, "Unsure 1 death .* cannot say whether"},
		{24, 3, "Too tight 3 deaths .* no way past for 3 of the 3"},
	} {
		air := strings.Repeat(".", 40) + " "
		setup := worldtest.Setup(t, strings.Repeat("#", 40)+" "+air+air+".P"+air[:10]+strings.Repeat("^", c.spikes)+air[:27-c.spikes]+"G "+strings.Repeat("#", 40))
		reports := files{}
		for n := range c.deaths {
			r := worldtest.Record(t, setup, 1, worldtest.Frames(t, "%d x=1, 20 x=1 jump, 99 x=1", 26+2*n))
			reports["in/"+strconv.Itoa(n)+".json"] = string(ok(world.Game().Encode(r)))
		}
		workIn(t, reports)
		page, _, _ := oncemore("", "triage", "in", "-o", "-")
		if card := wordsBetween(page, `id="group-1">`, "</article>"); !regexp.MustCompile(c.want).MatchString(card) {
			t.Errorf("%d spikes: %s", c.spikes, card)
		}
	}
}

func TestTheTriagePageIsTheSameOnAnyNumberOfCores(t *testing.T) {
	reports := files{}
	for n := range 4 {
		setup := worldtest.Setup(t, "................... ................... .P"+strings.Repeat(".", 4+n)+"^^"+strings.Repeat(".", 10-n)+"G ###################")
		reports["in/"+strconv.Itoa(n)+".json"] = string(ok(world.Game().Encode(worldtest.Record(t, setup, 1, worldtest.Frames(t, "99 x=1")))))
	}
	workIn(t, reports)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one, _, _ := oncemore("", "triage", "in", "-o", "-")
	runtime.GOMAXPROCS(4)
	if four, _, _ := oncemore("", "triage", "in", "-o", "-"); one != four || strings.Count(one, "Coach: ") != 4 {
		t.Error("the pages differ, or lack advice")
	}
}

func TestAnExportIsNotTheBeginningOfAnAttemptBesideOtherSelves(t *testing.T) {
	room := worldtest.Setup(t, "........ ^P...^.G ########")
	for self, want := range map[string]string{"99 x=-1": "1 report in 1 group", "9, 99 x=-1": "2 reports in 2 groups"} {
		export := worldtest.Record(t, worldtest.WithSelves(t, room, 1, "99 x=-1"), 1, worldtest.Frames(t, "5 x=1"))
		death := worldtest.Record(t, worldtest.WithSelves(t, room, 1, self), 1, worldtest.Frames(t, "99 x=1"))
		export.Date, death.Date = "2027-01-01T12:00:00Z", "2027-01-01T12:00:05Z"
		workIn(t, files{"in/a.json": string(ok(world.Game().Encode(export))), "in/b.json": string(ok(world.Game().Encode(death)))})
		if _, table, _ := oncemore("", "triage", "in", "-o", "-"); !strings.Contains(table, want) || !strings.Contains(table, "cell 5,1 with 1 earlier self") {
			t.Errorf("beside %q, want %s:\n%s", self, want, table)
		}
	}
}

func TestAPlaceThatIsMeantToBeFallenOnIsNotTooTightAndNeedsNoFix(t *testing.T) {
	air := strings.Repeat(".", 24) + " "
	bed := worldtest.Setup(t, strings.Repeat(air, 5)+".P...^^^^^^^^^^^^^^...G. "+strings.Repeat("#", 24))
	for selves, want := range map[int32]string{0: "(too tight)", 2: "(on purpose)"} {
		bed.Level.Selves = selves
		reports := files{}
		for n := range 3 {
			reports["in/"+strconv.Itoa(n)+".json"] = string(ok(world.Game().Encode(worldtest.Record(t, bed, 1, worldtest.Frames(t, "%d x=1, 60 x=1 jump", 14+n)))))
		}
		workIn(t, reports)
		if page, table, _ := oncemore("", "triage", "in", "-o", "-"); !strings.Contains(table, want) || strings.Contains(page, "Fix first") != (selves == 0) {
			t.Errorf("with room for %d selves, want %s:\n%s", selves, want, table)
		}
	}
}
