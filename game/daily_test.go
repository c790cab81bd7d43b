package game

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/web"
)

const todaysCard = "today's run"

// testDay is the date of testNoon.
var testDay = daily.DateOf(testNoon)

// dayRig is a game whose clock the test sets.
type dayRig struct {
	*rig
	clock *time.Time
}

// startAt starts a game in a browser, some days after testNoon.
func startAt(t testing.TB, f storage.Folders, days int, o Options) dayRig {
	clock := testNoon.AddDate(0, 0, days)
	page := &browser{status: web.Status{Lasting: true}, downloads: map[string][]byte{}}
	return dayRig{startOn(t, host{folders: f, page: page, now: func() time.Time { return clock }}, o), &clock}
}

// pastTheGarden returns the folders of a player who has won the garden's last level, and each day that is so many after testDay.
func pastTheGarden(t testing.TB, daysWon ...daily.Date) storage.Folders {
	var days []string
	for _, n := range daysWon {
		days = append(days, fmt.Sprintf(`"%s": {"best_ticks": 1500, "on_time": true}`, testDay+n))
	}
	f := inMemory()
	putSettings(t, f, `{"format": 1, "coach": false}`)
	must(t, f.Data.Write("progress.json", fmt.Appendf(nil, `{"format": 3, "levels": {"04-spring-fever": {"cleared": true}}, "days": {%s}}`, strings.Join(days, ","))))
	return f
}

func (r *rig) toTodaysCard() {
	r.t.Helper()
	r.choose(down, confirm)
	r.in(todaysCard)
}

// winDay plays a day's scripted win, and waits for the results.
func (r *rig) winDay(date daily.Date) (ticks int) {
	r.t.Helper()
	script := daily.On(date).Script()
	r.feed(script)
	r.wait(30)
	r.in("the results")
	return len(script)
}

// dieToday runs right until that is fatal, and begins the next attempt.
func (r *rig) dieToday() {
	r.t.Helper()
	r.script("600 x=1")
	r.in("the death replay")
	r.tap(retry)
}

func (r *rig) sharedLine() string {
	r.tap(share)
	r.Flush()
	return r.page.(*browser).clipboard
}

func TestTodaysRunFromTheTitleToALineAndAFriendsRace(t *testing.T) {
	f := pastTheGarden(t, -2, -1)
	r := startAt(t, f, 0, Options{})
	r.settle()
	r.looksLike("title-today")
	story := r.records.Standings().Totals()
	r.toTodaysCard()
	r.wait(30)
	r.looksLike("today")
	r.choose(confirm)
	r.looksLike("today-begins")
	r.dieToday()
	r.tap(pause)
	if r.reads("Edit a copy") {
		t.Error("the pause menu offers a copy")
	}
	r.tap(pause)
	r.close()

	r = startAt(t, f, 0, Options{Day: &testDay}) // The deaths are those of the day, and not of the visit.
	r.dieToday()
	ticks := r.winDay(testDay)
	r.looksLike("today-won")
	line := r.sharedLine()
	words := fmt.Sprintf("Once More 2027-01-04 · %s · %s · 2 deaths · 3 days running · http://localhost/#", daily.On(testDay).Setup().Level.Name, plain.Time(ticks))
	if !strings.HasPrefix(line, words) || !strings.HasSuffix(line, raceSuffix) || len(line) > report.ChatLimit {
		t.Errorf("the line is %q, want it to begin %q", line, words)
	}
	r.tap(retry)
	r.dieToday()
	r.close()

	r = startAt(t, f, 0, Options{})
	r.toTodaysCard()
	r.wait(100)
	r.looksLike("today-done")
	if again := r.sharedLine(); again != line {
		t.Errorf("after a later death and a restart, the card's line is %q", again)
	}
	if now := r.records.Standings().Totals(); now != story {
		t.Errorf("the story's totals have gone from %+v to %+v", story, now)
	}

	found, _ := report.Gather([]report.File{catalog.Finder().Link("Look: " + line)})
	contents, err := report.Read(found[0], catalog.ReadReport)
	must(t, err)
	if result, err := world.Game().Verify(contents.Replay); err != nil || !result.Exact() || result.Edited || result.Outcome.Tick != ticks {
		t.Errorf("the replay in the line: %+v, %v", result, err)
	}
	_, fragment, _ := strings.Cut(line, "#")
	for days, counts := range map[int]bool{-2: false, -1: true, 0: true, 1: true, daily.Period / 3: false} {
		friend := startAt(t, inMemory(), days, Options{})
		friend.page.(*browser).goTo("#" + fragment)
		friend.settle()
		friend.settle()
		friend.shows("Time to beat: " + plain.Time(ticks))
		if days == 0 {
			friend.looksLike("today-race")
		}
		friend.winDay(testDay)
		if got := friend.records.Days(); got[testDay].OnTime != counts || friend.records.TodayIsOpen() != counts || len(got) > 1 {
			t.Errorf("a friend who races it %d days later has the days %+v", days, got)
		}
	}
}

func TestTheTitleHasNoRowForTodayUntilTheGardenIsWon(t *testing.T) {
	r := start(t, inMemory(), Options{})
	r.settle()
	if r.reads("Today's run") {
		t.Error("a new player is offered today's run")
	}
	r.restore(backupOf(t, start(t, pastTheGarden(t), Options{})))
	r.wait(2 * world.TicksPerSecond)
	r.toTodaysCard()
}

func backupOf(t *testing.T, r *rig) *profile.Backup {
	made, err := r.profile.BackUp()()
	must(t, err)
	must(t, made.Lacking)
	backup, err := profile.ReadBackup(made.Data)
	must(t, err)
	return backup
}

func TestTheCardFollowsMidnightAndARunKeepsTheDayOnWhichItWasChosen(t *testing.T) {
	r := startAt(t, pastTheGarden(t), -1, Options{})
	r.toTodaysCard()
	r.shows("Sunday", "Next run in 12 h 00 min")
	*r.clock = r.clock.Add(12*time.Hour - time.Second)
	r.wait(1)
	r.shows("Sunday", "Next run in 1 min")
	*r.clock = r.clock.Add(time.Second)
	r.settle()
	r.shows("Monday", daily.On(testDay).LevelName(), "Next run in 24 h 00 min")

	r.tap(confirm)
	*r.clock = r.clock.AddDate(0, 0, 1)
	r.settle()
	r.winDay(testDay)
	r.choose(confirm)
	r.in(todaysCard)
	r.shows("Tuesday", "Not won yet", "1 day running")
	r.choose(confirm)
	r.winDay(testDay + 1)
	r.shows("today's best", "2 days running")
}

func TestAWrongClockLosesNothingAndBlocksNothing(t *testing.T) {
	r := startAt(t, pastTheGarden(t, -3, -2, -1), 0, Options{})
	r.toTodaysCard()
	for _, year := range []int{1970, 2099, 12000} {
		*r.clock = time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC)
		r.settle()
		r.shows("Ring today's bell", "longest 3")
		r.choose(confirm)
		r.winDay(daily.DateOf(*r.clock))
		r.choose(confirm)
	}
	r.close()
	r = startAt(t, r.folders, 0, Options{})
	r.toTodaysCard()
	r.shows("3 days running", "Not won yet")
	r.choose(confirm)
	r.winDay(testDay)
	r.shows("4 days running")
	if days := r.records.Days(); len(days) != 7 || r.err.Len() > 0 {
		t.Errorf("the days are %+v, after the messages %q", days, r.err.String())
	}
}

func TestAnotherDaysRunKeepsItsBestButForgesNoStreak(t *testing.T) {
	yesterday := testDay - 1
	r := startAt(t, pastTheGarden(t, -2), 0, Options{Day: &yesterday})
	ticks := r.winDay(yesterday)
	r.shows("best of 3 Jan", "not today: no streak")
	if days := r.records.Days(); days[yesterday].Ticks != ticks || days.Streak(testDay) != 0 || days.LongestStreak() != 1 {
		t.Errorf("the days are %+v", days)
	}
	if line := r.sharedLine(); !strings.HasPrefix(line, "Once More 2027-01-03") || strings.Contains(line, "running") {
		t.Errorf("the line is %.100q", line)
	}
}

func TestTheRunOfADayWonEarlyAndThenSlowerOnTimeRestoresTheStreak(t *testing.T) {
	f := pastTheGarden(t)
	for i, speed := range []int{100, 90} {
		r := startAt(t, f, i-1, Options{Day: &testDay})
		r.settings.Current.Speed = speed
		r.winDay(testDay)
		r.close()
	}
	must(t, f.Data.Remove("progress.json"))
	r := startAt(t, f, 0, Options{})
	r.settle()
	if days := r.records.Days(); days.Streak(testDay) != 1 || days[testDay].Slowed {
		t.Errorf("the days are %+v", days)
	}
}

func TestOnlyABetterWinIsTheDaysBest(t *testing.T) {
	r := startAt(t, pastTheGarden(t), 0, Options{Day: &testDay})
	script := daily.On(testDay).Script()
	r.settings.Change(func(s *profile.Settings) { s.Speed = 90 })
	r.winDay(testDay)
	if line := r.sharedLine(); !strings.Contains(line, "(slowed) · 0 deaths · http") {
		t.Errorf("the line of a slowed win is %.100q", line)
	}
	r.settings.Change(func(s *profile.Settings) { s.Speed = 100 })
	r.tap(retry)
	r.winDay(testDay)
	best := r.records.DayRun(testDay)
	r.tap(retry)
	r.winDay(testDay)
	r.Toasts.Withdraw("Link copied")
	r.shows("The day's best is " + plain.Time(len(script)))
	if day := r.records.Days()[testDay]; day.Slowed || r.records.DayRun(testDay) != best {
		t.Errorf("the day is %+v", day)
	}
}

func TestTheGhostOfTheDaysBestRunsOnALaterVisit(t *testing.T) {
	f := pastTheGarden(t)
	afterAWait := func(r dayRig) []byte {
		r.settle()
		r.script("40")
		return r.picture().Pix
	}
	r := startAt(t, f, 0, Options{Day: &testDay})
	alone := afterAWait(r)
	r.tap(retry)
	r.winDay(testDay)
	r.close()
	if bytes.Equal(afterAWait(startAt(t, f, 0, Options{Day: &testDay})), alone) {
		t.Error("there is no ghost")
	}
	putSettings(t, f, `{"format": 1, "ghost": false}`)
	if !bytes.Equal(afterAWait(startAt(t, f, 0, Options{Day: &testDay})), alone) {
		t.Error("something besides the ghost differs")
	}
}

func TestAWinThatIsTakenOverIsNotTheDays(t *testing.T) {
	r := startAt(t, pastTheGarden(t), 0, Options{Day: &testDay})
	r.script("600 x=1")
	r.tap(view, first, takeOver)
	r.wait(countIn)
	r.feed(daily.On(testDay).Script()[len(r.recorded()):])
	r.wait(30)
	r.in("the results")
	r.shows("taken over: does not count")
	if day := r.records.Days()[testDay]; day != (profile.Day{Deaths: 1}) || r.records.DayRun(testDay) != nil {
		t.Errorf("the day is %+v", day)
	}
}

func TestADesktopCopiesTheLineOrElseWritesItAndRacesOne(t *testing.T) {
	f := pastTheGarden(t)
	r := start(t, f, Options{Day: &testDay, Site: "https://example.com/play/"})
	r.winDay(testDay)
	r.tap(share)
	r.Flush()
	written, err := storage.File{Folder: f.Data, Name: "links/2027-01-04.txt"}.Read()
	must(t, err)
	var copied string
	r.Sender.Clipboard = func(text string) error {
		copied = text
		return nil
	}
	r.tap(share)
	r.Flush()
	r.shows("Link copied")
	if !strings.Contains(copied, " · https://example.com/play/#") || string(written) != copied+"\n" || strings.Count(r.out.String(), copied) != 2 {
		t.Errorf("it copied %.99q, wrote %.99q and printed %.99q", copied, written, r.out.String())
	}

	friend := start(t, inMemory(), Options{Watch: r.records.DayRun(testDay), Race: IsRaceLink(copied)})
	friend.settle()
	friend.winDay(testDay)
	friend.shows("tied with", "today's best")
}

func TestDaysSurviveTwoGamesALostProgressFileAndABackup(t *testing.T) {
	f := pastTheGarden(t)
	one, other := startAt(t, f, 0, Options{Day: &testDay}), startAt(t, f, 0, Options{Day: &testDay})
	other.settings.Current.Speed = 90
	one.dieToday()
	one.winDay(testDay)
	other.dieToday()
	other.winDay(testDay)
	one.close()
	other.close()
	want := one.records.Days()[testDay]
	if want.Deaths != 2 || want.DeathsBefore != 1 || want.Slowed || !want.OnTime || other.records.Days()[testDay] != want {
		t.Fatalf("one game has %+v, and the other %+v", want, other.records.Days()[testDay])
	}

	restored := startAt(t, inMemory(), 0, Options{Restore: backupOf(t, startAt(t, f, 0, Options{}).rig)})
	restored.settle()
	restored.toTodaysCard()
	if got := restored.records.Days()[testDay]; got != want || !strings.Contains(restored.sharedLine(), " · 1 death · ") {
		t.Errorf("from a backup the day is %+v, and the line %.99q", got, restored.sharedLine())
	}

	must(t, f.Data.Remove("progress.json"))
	r := startAt(t, f, 0, Options{})
	r.settle()
	want.Deaths = 1 // The run knows only of those before it.
	if got := r.records.Days()[testDay]; got != want {
		t.Errorf("from its run the day is %+v, want %+v", got, want)
	}
}

func TestEveryRunsNameAndTwistFitTheirPlaces(t *testing.T) {
	const besideTheClock, besideTheBells = 128, 150
	for _, run := range daily.Runs()[:daily.Period/3] {
		if name := run.Setup().Level.Name; ui.Text.Width(name) > besideTheClock || ui.Text.Width(run.Twist.Line()) > besideTheBells {
			t.Errorf("%q or %q is too wide", name, run.Twist.Line())
		}
	}
}

// atTodaysCard is an entrance, for a visitor who has won today's run.
func (v visitor) atTodaysCard() hand {
	h := v.open(Options{Day: &testDay})
	h.winDay(testDay)
	h.choose(confirm)
	return h
}

// throughToday is a part of the walk.
func (w *walk) throughToday() {
	w.begin(startAt(w.t, pastTheGarden(w.t, -1), 0, Options{}).rig)
	w.settle()
	w.at("the title")
	w.click("Today's run")
	w.at(todaysCard)
	w.click("Play")
	w.at("live play")
	w.winDay(testDay)
	w.wait(bell)
	w.at("the results")
	w.click("Share", "Link copied", "Next")
	w.at(todaysCard)
	w.click("Share", "Link copied", "Back")
	w.at("the title")
}
