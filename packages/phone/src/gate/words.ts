/** What a control would do that cannot be taken back. */
export type Risk = "send" | "post" | "follow" | "pay" | "call" | "delete";

interface Vocabulary {
  /** English, French and Spanish verbs, which open a label, and German ones, which may also close it. */
  leading: string;
  german: string;
  /** Chinese and Japanese, which have no spaces. A label opens or closes with these. */
  unspaced: string;
}

/** Lower case, without accents, and separated by commas. */
const VOCABULARY: Record<Risk, Vocabulary> = {
  send: {
    leading: "send,resend,submit,invite,envoyer,renvoyer,soumettre,enviar,reenviar",
    german: "senden,absenden,versenden,abschicken,verschicken",
    unspaced: "发送,發送,傳送,提交,送信,送る",
  },
  post: {
    leading:
      "post,repost,publish,share,tweet,retweet,reply,go live,publier,republier,partager,repondre," +
      "publicar,republicar,compartir,responder",
    german: "posten,reposten,veroffentlichen,teilen,antworten",
    unspaced: "发布,發布,發佈,发表,發表,转发,分享,回复,投稿,ポスト,シェア,返信",
  },
  follow: {
    leading: "follow,unfollow,add friend,suivre,ne plus suivre,s abonner,se desabonner,seguir,dejar de seguir",
    german: "folgen,entfolgen",
    unspaced: "关注,關注,追蹤,フォロー,フォローバック,フォロー解除",
  },
  pay: {
    leading:
      "pay,buy,purchase,subscribe,donate,transfer,withdraw,rent,book now,order now,place order,place your order," +
      "start free trial,place bid,complete booking,reserve now," +
      "payer,acheter,commander,passer la commande,virer,faire un don," +
      "pagar,comprar,suscribirse,suscribirme,transferir,donar,realizar pedido,tramitar pedido",
    german: "bezahlen,zahlen,kaufen,bestellen,abonnieren,uberweisen,spenden,buchen",
    unspaced: "支付,付款,购买,購買,下单,转账,轉帳,订阅,訂閱,支払う,支払い,購入,送金,注文を確定",
  },
  call: {
    leading: "call,dial,redial,voice call,video call,audio call,facetime audio,facetime video,appeler,rappeler,llamar",
    german: "anrufen,zuruckrufen",
    unspaced: "呼叫,拨打,撥打,拨号,打电话,発信,電話をかける",
  },
  delete: {
    leading:
      "delete,erase,remove,discard,trash,uninstall,unsend,empty trash,empty bin,move to trash,move to bin," +
      "clear history,clear chat,clear conversation,clear all,reset all," +
      "vider,vaciar,supprimer,effacer,desinstaller,eliminar,borrar,suprimir,desinstalar",
    german: "loschen,entfernen,verwerfen,deinstallieren,leeren",
    unspaced: "删除,刪除,抹掉,清空,移除,卸载,削除,消去",
  },
};

/** Labels that hold one of those words and only lead somewhere, compared without spaces. */
const NAVIGATION = new RegExp(
  [
    "^(send(and)?receive|sendassms|sendreadreceipts|paylater|share(my)?location|followup|followrequests)$",
    "^(transferorreset|shareacross|purchasehistory|removefromhomescreen|callforwarding|callblocking|callsilencing)",
    "^(call(history|logs?|waiting|settings|audiorouting|recording)|post(office|code|details|settings))$",
    "^(sendenempfangen|envoietreception|enviaryrecibir|seguir(leyendo|viendo|comprando|editando))",
    "^(最近删除|最近刪除|已|未|关注者|关注列表|发送与接收|支付宝|付款与|呼叫(转移|等待)|购买记录)",
    "^(フォロー中|送信済み|削除済み|購入済み|購入履歴|支払い方法|お支払い方法|発信者|投稿一覧)",
  ].join("|"),
);

/** What people write to each other, unless it is on a button. */
const CHATTER = /^(call|send|follow|pay) (me|you|him|her|them)( (later|back|when|tomorrow|the|a)\b|$)/;

/** Words that may stand before the verb, as in "Confirm and Pay". */
const PREAMBLE =
  /^((yes|ok|confirm|complete|review|and|slide|swipe|tap|hold|to|permanently|oui|confirmer|et|si|confirmar|y) )+/;
const CONFIRMED_PAYMENT =
  /^(confirm|complete|confirmer|confirmar) (\S+ )?(payment|order|booking|purchase|transfer|donation|paiement|achat|commande|pago|compra|pedido)/;
const AGREEMENT =
  /^(yes|ok|confirm|continue|ja|bestatigen|fortfahren|oui|confirmer|continuer|si|aceptar|confirmar|continuar|好|是|确定|确认|はい|続ける)$/;
const REFUSAL = /^(no|cancel|not now|nein|abbrechen|non|annuler|cancelar|取消|否|いいえ|キャンセル)$/;
const JAPANESE_ENDING = /(する|します|しますか)$/;
const LONGEST_LABEL = { words: 6, unspacedCharacters: 14 };

/** Lower-case words without accents or punctuation. OCR drops spaces, so "DeleteNote" is two words. */
export function plainWords(text: string): string {
  const spaced = text.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, " ").replace(/face time/i, "facetime");
  const bare = spaced
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
  return (bare.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
}

function findRisk(matches: (vocabulary: Vocabulary) => boolean): Risk | undefined {
  return (Object.keys(VOCABULARY) as Risk[]).find((risk) => matches(VOCABULARY[risk]));
}

function anyOf(list: string, test: (word: string) => boolean): boolean {
  return list.split(",").some(test);
}

/** A price or a phone number does not make a label long, and a speck that OCR reads as a full stop makes no sentence. */
function isContent(label: string, words: string): boolean {
  const count = words.split(" ").filter((word) => !/^\d+$/.test(word)).length;
  const isSentence = /[?？。]$/.test(label.trim()) || (count > 2 && /(?<!\.)\.$/.test(label.trim()));
  return count > LONGEST_LABEL.words || isSentence || CHATTER.test(words);
}

/** The risk that a label names. Unless it is known to be a button's, a sentence or a long text is taken for content. */
export function riskOfLabel(label: string, isButton = false): Risk | undefined {
  // OCR reads an icon beside a label as a stray character.
  const words = plainWords(label).replace(/^(?!s abonner)\S (?=\S{2})/, "");
  const joined = words.replaceAll(" ", "");
  if (NAVIGATION.test(joined)) return undefined;
  if (!isButton && isContent(label, words)) return undefined;
  if (CONFIRMED_PAYMENT.test(words)) return "pay";

  const padded = ` ${words.replace(PREAMBLE, "")} `;
  const isShort = isButton || joined.length <= LONGEST_LABEL.unspacedCharacters;
  const stem = joined.replace(JAPANESE_ENDING, "");
  const bareStem = stem.replace(/[\da-z]+$/, "");
  return findRisk(
    ({ leading, german, unspaced }) =>
      anyOf(leading, (verb) => padded.startsWith(` ${verb} `)) ||
      anyOf(german, (verb) => padded.startsWith(` ${verb} `) || padded.endsWith(` ${verb} `)) ||
      (isShort && anyOf(unspaced, (verb) => stem.startsWith(verb) || bareStem.endsWith(verb))),
  );
}

/** The risk in a question such as "Delete this note?", which a plain "OK" would agree to. */
export function riskOfQuestion(text: string): Risk | undefined {
  return /[?？]/.test(text) ? riskMentioned(text) : undefined;
}

/** The risk that a passage names anywhere. */
export function riskMentioned(text: string): Risk | undefined {
  const padded = ` ${plainWords(text)} `;
  return findRisk(
    ({ leading, german, unspaced }) =>
      anyOf(`${leading},${german}`, (verb) => padded.includes(` ${verb} `)) ||
      anyOf(unspaced, (verb) => padded.includes(verb)),
  );
}

export function isAgreement(label: string): boolean {
  return AGREEMENT.test(plainWords(label));
}

export function isRefusal(label: string): boolean {
  return REFUSAL.test(plainWords(label));
}

const MESSAGE_PROMPT = new RegExp(
  [
    "^(i ?message|text ?message|sms|(type|write|send|add|leave|post|tweet) (a |an |your )?(message|comment|reply))",
    "^(message|comment|reply)( body| field| input| text|$)|^(reply to|comment as|what s (happening|on your mind))",
    "^(nachricht|textnachricht|kommentar|kommentieren)( schreiben| hinzufugen|$)",
    "^(ajouter|ecrire|ecrivez|votre) (un )?(message|commentaire)",
    "^(mensaje( de texto)?$|(escribe|anade|agrega|enviar) (un )?(mensaje|comentario))",
    "^(短信|信息$|发消息|发送消息|输入消息|写评论|添加评论|说点什么|メッセージ(を入力|$)|コメントを(追加|入力))",
  ].join("|"),
);

/** Whether this is the placeholder or the name of a field for a message or a comment. */
export function isMessagePrompt(text: string): boolean {
  const words = plainWords(text);
  // OCR reads the caret in front of a placeholder as a letter.
  return MESSAGE_PROMPT.test(words) || MESSAGE_PROMPT.test(words.replace(/^[il1] ?/, ""));
}

/** Whether this is the placeholder or the name of a field where Return only navigates. */
export function isSearchPrompt(text: string): boolean {
  return /^(\S )?q?(search|address|url|suche|recherche|buscar|搜索|検索)/.test(plainWords(text));
}

export function isReturnKey(label: string): boolean {
  return /^(return|enter|retour|intro|换行|改行)$/.test(plainWords(label));
}
