//go:build !linux

package process

// AdoptOrphans does nothing here: only Linux lets a process adopt the
// descendants that have left its group.
func AdoptOrphans() (kill func()) { return func() {} }
