package coach

import "slices"

// noScore is worse than any real score.
const noScore = 1 << 20

// tryEdits tries the edits and continues from their footholds, the most promising first. It is done when nothing that
// is left could beat the best candidate.
func (s *Search) tryEdits() bool {
	toBeat, nextCost := noScore, noScore
	if s.best != nil {
		toBeat = s.best.score()
	}
	if s.next < len(s.edits) {
		nextCost = s.edits[s.next].cost
	}
	switch {
	case s.candidate != nil:
		s.judge()
	case s.onward != nil:
		s.goOnward()
	case len(s.leads) > 0 && s.leads[0].score() < toBeat && s.leads[0].score() <= nextCost && len(s.searchedFrom) < maxContinuations:
		s.followLead()
	case nextCost < toBeat:
		s.tryEdit(s.edits[s.next])
		s.next++
	default:
		return true
	}
	return false
}

func (s *Search) tryEdit(e edit) {
	s.trial.steps++
	if s.fatal.noDash && e.addsDash() || slices.ContainsFunc(s.judged, func(known *candidate) bool { return known.covers(e) }) {
		return
	}
	c := &candidate{edit: e}
	if got := s.play(c, 0); got.foothold != noFoothold {
		c.adopt(&s.trial, got)
		s.candidate = c
	}
}

// judge measures the candidate's window a tick at a time, and then keeps the candidate as the best or as a lead.
func (s *Search) judge() {
	c := s.candidate
	if c.edit.kind == replace && c.script == nil {
		s.findScript(c)
		return
	}
	if !s.widen(c) || c.script != nil && s.nextPress(c) {
		return
	}
	s.judged, s.candidate = append(s.judged, c), nil
	if s.best != nil && c.score() >= s.best.score() {
		return
	}
	s.centre(c)
	if c.result.foothold == onFirmFooting {
		s.best = c
	} else if c.window() >= HumanWindow {
		at, _ := slices.BinarySearchFunc(s.leads, c.score()+1, func(lead *candidate, score int) int { return lead.score() - score })
		s.leads = slices.Insert(s.leads, at, c)
	}
}

// followLead starts a search from the best lead's foothold, unless that foothold has been searched from already.
func (s *Search) followLead() {
	lead := s.leads[0]
	s.leads = s.leads[1:]
	from := s.footholdOf(lead)
	if !slices.Contains(s.searchedFrom, from.Situation()) {
		s.onward, s.searchedFrom = s.continueFrom(lead, from), append(s.searchedFrom, from.Situation())
	}
}

// goOnward advances the present search by a step, or else the tidying of the run that it found.
func (s *Search) goOnward() {
	o := s.onward
	if !s.advance(o) || o.found != nil && !s.tidy(o) {
		return
	}
	s.onward = nil
	switch {
	case o.found == nil:
	case o.lead != nil:
		s.best = o.found
	default:
		s.candidate = s.fatal.asEdit(o.found)
	}
}
