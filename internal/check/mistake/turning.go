package mistake

import "github.com/joyspell/joyspell/internal/arcade"

// A turningModel is how a solution may count the presses of up and down.
type turningModel struct {
	mistakes []kind
	cost     func(name string) int
}

func turningModels() []turningModel {
	models := []turningModel{
		{nil, arcade.Turning},
		{[]kind{downOneShort}, eachLetter(func(up int) int { return min(up, arcade.Letters-1-up) })},
		{[]kind{skipsFirstSlot}, func(name string) int { return arcade.Turning(name[1:]) }},
		{[]kind{noTurning}, func(string) int { return 0 }},
		{[]kind{turnsAs}, eachLetter(func(up int) int { return max(min(up, arcade.Letters-up), 1) })},
	}
	for _, lastGoingUp := range "KLOPZ" {
		models = append(models, turningModel{[]kind{wrongWayRound}, eachLetter(func(up int) int {
			if up <= int(lastGoingUp-'A') {
				return up
			}
			return arcade.Letters - up
		})})
	}
	return models
}

// eachLetter adds up a cost, which is given the presses of up that reach a letter.
func eachLetter(cost func(up int) int) func(name string) int {
	return func(name string) int {
		sum := 0
		for _, letter := range name {
			sum += cost(int(letter - 'A'))
		}
		return sum
	}
}
