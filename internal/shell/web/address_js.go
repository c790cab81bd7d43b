package web

func (p page) Address() string { return p.script.Call("address").String() }

func (p page) Forget(fragment string, opened bool) { p.script.Call("forget", fragment, opened) }
