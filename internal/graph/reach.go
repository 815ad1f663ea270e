// Package graph has two breadth-first searches: one over the nodes of a graph,
// and one over the sets of states that a cursor may be in.
package graph

// A Node is a place in a graph, known by its number.
type Node interface{ ~int | ~int32 | ~uint16 }

// Reach returns the starts and all nodes that they lead to, nearest first. It
// also returns the same nodes as marks, by node.
//
// The nodes are numbered from 0 up to size. A negative number stands for no
// node, and is skipped. appendNext appends to a list the nodes that are one
// step from a node. It may repeat them.
func Reach[N Node](size int, starts []N, appendNext func(list []N, from N) []N) (order []N, reached []bool) {
	order, reached = make([]N, 0, size), make([]bool, size)
	next := append([]N(nil), starts...)
	for done := 0; ; done++ {
		for _, node := range next {
			if node >= 0 && !reached[node] {
				reached[node] = true
				order = append(order, node)
			}
		}
		if done == len(order) {
			return order, reached
		}
		next = appendNext(next[:0], order[done])
	}
}
