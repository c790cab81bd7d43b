package web

func (p page) Address() string { return p.script.Call("address").String() }

func (p page) SetFragment(fragment string, keepOld bool) {
	p.script.Call("setFragment", fragment, keepOld)
}
