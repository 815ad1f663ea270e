import { phrasebook } from '../words.js';

export const say = phrasebook({
  send: ['Send', '보내기'],
  textToSend: ['Text to send', '보낼 텍스트'],
  masked: ['Password', '비밀번호'],
  sendLayer: ['The keyboard opens on', '키보드가 열릴 때의 레이어'],
  asItWasLeft: ['the layer that it was left on', '마지막에 쓰던 레이어'],
  stopSending: ['Stop', '멈추기'],
  resumeSending: ['Resume', '이어서 보내기'],
  itArrived: ['Resume one press later', '한 번 건너뛰고 이어서'],
  sendAfresh: ['Send from the start', '처음부터 보내기'],
  howToSend: [
    'Steer to the field with the pad and open its keyboard, so that the TV looks like the picture. Then send.',
    '패드로 입력란에 가서 키보드를 열어, TV가 그림과 같아지면 보내세요.'],
  connecting: ['Connecting. If the TV asks, allow it.', '연결하는 중입니다. TV에서 물어보면 허용하세요.'],
  sendProgress: ['{sent} of {total} presses, {seconds} s left.', '{total}번 중 {sent}번 눌렀고, {seconds}초 남았습니다.'],
  catchingUp: ['No answer from joyspell. A send goes on without this page.', 'joyspell이 응답하지 않습니다. 이 페이지가 없어도 전송은 계속됩니다.'],
  stoppedAt: ['Stopped after press {sent}.', '{sent}번 누르고 멈췄습니다.'],
  resumeIfUntouched: ['Resume only if nothing has touched the TV since.', '그 뒤로 TV를 건드리지 않았을 때만 이어서 보내세요.'],
  textAgain: ['The text is not kept, so enter it again first.', '텍스트는 저장하지 않으니 먼저 다시 입력하세요.'],
  beforeStartingAgain: [
    'To start again, first clear the TV’s text and open its keyboard afresh.',
    '처음부터 보내려면 먼저 TV의 텍스트를 지우고 키보드를 새로 여세요.'],
  resumeInDoubt: [
    'One more press may have arrived. If the TV looks like the picture, resume; if not, resume one press later.',
    '조작이 한 번 더 전달되었을 수 있습니다. TV가 그림과 같으면 이어서 보내고, 다르면 한 번 건너뛰고 보내세요.'],

  learn: ['Learn', '학습'],
  learnIt: ['Learn its moves', '이동 학습하기'],
  whyLearn: [
    'joyspell presses arrows on the TV, and you tap the key that lights up. That teaches it how the cursor moves.',
    'joyspell이 TV의 방향 키를 누르면, 불이 들어온 키를 눌러 알려 주세요. 그렇게 커서의 이동 방식을 배웁니다.'],
  pressing: ['Pressing…', '누르는 중…'],
  tapIt: ['Question {question}. Tap it in the picture.', '{question}번째 질문입니다. 그림에서 그 키를 누르세요.'],
  learnt: [
    'What was learnt is saved as a new device of your own. Before you send, open the TV’s keyboard afresh.',
    '배운 내용을 내 기기에 새로 저장했습니다. 보내기 전에 TV의 키보드를 새로 여세요.'],
  sendWithIt: ['Send a text with it', '이 기기로 텍스트 보내기'],
  learnMore: ['Learn more', '이어서 학습하기'],
  'learn start': ['Start', '시작'],
  'learn look': ['Let joyspell look', 'joyspell이 직접 보기'],
  'learn gone': ['No key', '키보드를 벗어남'],
  'learn agree': ['Yes', '예'],
  'learn decline': ['No', '아니요'],
  'learn undo': ['Undo', '되돌리기'],
  'learn finish': ['Stop and keep', '여기까지 저장'],
});
