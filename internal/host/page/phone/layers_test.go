package phone

import (
	"slices"
	"testing"

	"github.com/joyspell/joyspell/internal/host/drive"
	"github.com/joyspell/joyspell/internal/learn"
	"github.com/joyspell/joyspell/internal/words"
)

// shiftKeys has a shift that locks, unless after-typing is added.
const shiftKeys = "[[layer]]\nname = 'main'\nrows = ['h i j', 'k {layer:shift} {submit}']\n" +
	"[[layer]]\nname = 'shift'\nrows = ['H I J', 'K {layer:main} {submit}']\n"

func TestLearningAShiftThatLastsForOneKey(t *testing.T) {
	c := serve(t, keyboard(t, shiftKeys+"after-typing = 'main'\n"), false)
	c.answerAll(c.startLesson(shiftKeys))
	c.wantLearnt("HIj")
}

func TestALayerInDoubtIsAskedAndNotDrawn(t *testing.T) {
	l := &lesson{session: &drive.Lesson{Draft: keyboard(t, shiftKeys)}, step: learn.Step{Kind: learn.Look, Layer: 1}}
	if step := l.viewStep(words.English); step.Layer == nil || *step.Layer != 1 {
		t.Errorf("a layer that is sure gives %+v", step)
	}
	l.step.Layers = []int{0, 1}
	if step := l.viewStep(words.English); step.Layer != nil || step.AsksLayer != words.AskAboutCapitals.Error() {
		t.Errorf("a layer in doubt gives %+v", step)
	}
}

func TestLayersAreToldApartByTheirKeys(t *testing.T) {
	var file string
	for _, row := range []string{"1 a b c", "! A B C", "1 A B C", "1 A B C", "1 + - ="} {
		file += "[[layer]]\nrows = ['" + row + " {next}']\n"
	}
	k := keyboard(t, file).Keyboard
	_, answers := askAboutLayers(k, words.English)
	want := []layerAnswer{
		{0, "Small letters: a b c"}, {1, "Capitals: A B C !"}, {2, "Capitals: A B C 1"}, {4, "Other keys: 1 + -"},
	}
	if !slices.Equal(answers, want) {
		t.Errorf("the answers are %v", answers)
	}
	for layer, named := range []bool{true, true, false, false, true} {
		if answer := answerFor(k, k.Cells[k.Layers[layer].First]); (answer.Layer != "") != named {
			t.Errorf("a tap on layer %d says %+v", layer, answer)
		}
	}
}
