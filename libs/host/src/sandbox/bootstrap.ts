/**
 * The one inline script of a sandboxed frame. It takes the text of a function from the portal, and
 * runs it from a blob with a port and an argument. A `srcdoc` frame inherits the portal's content
 * security policy, so that policy must list this text's hash.
 */
export const BOOTSTRAP =
  'onmessage=({source,data:[program,argument],ports:[port]})=>{if(source!==parent)return;onmessage=null;' +
  'const script=document.createElement("script");script.start=(run)=>run(port,argument);' +
  'script.src=URL.createObjectURL(new Blob(["document.currentScript.start("+program+")"],{type:"text/javascript;charset=utf-8"}));' +
  'document.head.append(script)}';
