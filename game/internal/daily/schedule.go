package daily

// seeds is how many cycles go by before a run comes again with the same seed.
const seeds = 3

// cycle is the order of the runs, from 1970-01-01, round and round in both directions. Players compare their days, so
// it never changes once released: docs/level-design.md says how to add runs.
//
// It has no level past the belfry, so it spoils nothing. The echo chases nobody who must wait for a platform or stand
// still, and a twist is left out of a level in which it makes no difference or no fair run.
var cycle = [...]struct {
	level string
	twist Twist
}{
	{"01-first-steps", Rocket}, {"05-moving-parts", Mirrored}, {"09-loose-stones", Chased},
	{"06-short-notice", Moon}, {"03-second-wind", Ice}, {"08-line-of-fire", Swift},
	{"02-up-the-wall", Mirrored}, {"10-thin-air", Chased}, {"04-spring-fever", Ice},
	{"07-saw-mill", Swift}, {"01-first-steps", Mirrored}, {"09-loose-stones", Moon},
	{"03-second-wind", Rocket}, {"06-short-notice", Ice}, {"02-up-the-wall", Chased},
	{"11-the-long-drop", Swift}, {"05-moving-parts", Moon}, {"10-thin-air", Mirrored},
	{"04-spring-fever", Rocket}, {"09-loose-stones", Ice}, {"03-second-wind", Moon},
	{"06-short-notice", Mirrored}, {"01-first-steps", Swift}, {"08-line-of-fire", Ice},
	{"02-up-the-wall", Moon}, {"10-thin-air", Rocket}, {"04-spring-fever", Mirrored},
	{"07-saw-mill", Ice}, {"03-second-wind", Swift}, {"06-short-notice", Rocket},
	{"01-first-steps", Chased}, {"08-line-of-fire", Mirrored}, {"02-up-the-wall", Ice},
	{"09-loose-stones", Swift}, {"04-spring-fever", Moon}, {"11-the-long-drop", Mirrored},
	{"07-saw-mill", Rocket}, {"03-second-wind", Chased}, {"06-short-notice", Swift},
	{"10-thin-air", Moon}, {"01-first-steps", Ice}, {"09-loose-stones", Rocket},
	{"04-spring-fever", Chased}, {"08-line-of-fire", Moon}, {"11-the-long-drop", Ice},
	{"07-saw-mill", Mirrored}, {"02-up-the-wall", Rocket}, {"10-thin-air", Swift},
	{"05-moving-parts", Ice}, {"01-first-steps", Moon}, {"09-loose-stones", Mirrored},
	{"08-line-of-fire", Rocket}, {"04-spring-fever", Swift}, {"07-saw-mill", Moon},
	{"03-second-wind", Mirrored}, {"11-the-long-drop", Chased}, {"02-up-the-wall", Swift},
	{"10-thin-air", Ice},
}

// Period is the number of days after which the very same run comes again.
const Period = seeds * len(cycle)

// On returns the run of a date.
func On(date Date) Run {
	day := (int(date)%Period + Period) % Period
	entry := cycle[day%len(cycle)]
	return Run{entry.level, entry.twist, uint64(1 + day/len(cycle))}
}

// Runs returns every run that a date can have, those with the first seed first.
func Runs() (all []Run) {
	for date := range Date(Period) {
		all = append(all, On(date))
	}
	return all
}
