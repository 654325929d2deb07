import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_semver
} from "./chunk-2N5O72FK.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/model/versions.ts
var import_semver = __toESM(require_semver(), 1);
var MAX_VERSION_LENGTH = 100;
function parseVersion(text) {
  if (text.length > MAX_VERSION_LENGTH || !/^v?\d[\w.-]*$/i.test(text)) return void 0;
  const version = import_semver.default.valid(text.replace(/^v/i, ""));
  return version ? `v${version}` : void 0;
}
function parseKubernetesRequest(text) {
  if (text.length > MAX_VERSION_LENGTH) return void 0;
  if (text.toLowerCase() === "latest") return "latest";
  if (/^1\.[2-9]$/.test(text)) return `${text}0`;
  if (/^v?\d+\.\d+$/i.test(text)) return import_semver.default.validRange(minorOf(text)) ? minorOf(text) : void 0;
  return parseVersion(text) ?? (/^[\w .*^~<>=|-]+$/.test(text) && /[\d*x]/i.test(text) && import_semver.default.validRange(text) ? text : void 0);
}
function isExact(request) {
  return parseVersion(request) === request;
}
function satisfies(version, request) {
  return request === "latest" || import_semver.default.satisfies(version, request, { includePrerelease: true });
}
function minorOf(version) {
  return version.replace(/^v/i, "").split(".", 2).join(".");
}
function atLeast(version, minimum) {
  return import_semver.default.gte(version.split("-", 1)[0] ?? version, minimum);
}
function newestFirst(versions) {
  return versions.toSorted((a, b) => import_semver.default.rcompare(a, b));
}

// src/model/catalogue.json
var catalogue_default = {
  releases: [
    {
      version: "v0.33.0",
      defaultKubernetes: "v1.37.0",
      loadBalancerImage: "docker.io/envoyproxy/envoy:v1.36.2",
      images: {
        "v1.37.0": "sha256:a1ed56cfb0e7b93589bdf97c8cd566405a265939e3620fc4f5de89adff580ae5",
        "v1.36.4": "sha256:099e049362a1526b2db71494e1947aae99bd16290d7c895f2b7ea312e3cbfaed",
        "v1.35.8": "sha256:07b2536e30b803ed61d1677a79df6115f798ce64c80f9e22f6ed45afd09323c0",
        "v1.34.11": "sha256:44e222ee2132dab25ff87301682f89eb82c7880ea3a1bf543bfe9708fd08d67d"
      },
      binaries: {
        "linux-amd64": "aee6151561422756b764a4ae28e7f44cda5af5a9eead3cc9985112b1de8d8e0d",
        "linux-arm64": "20022bee6cfcd5086cb7234d218e3454e6090022f2a8f55d1fa7fcf42c3867a2",
        "darwin-amd64": "5a99f26f57246dc9319dd294803313197a0f34d33c525b3ea8b655db5916ece0",
        "darwin-arm64": "0c8c7dbe5e23594a198b786c4bc13dacc101fa6196b0cb0b23a1ca44e61f4b4f",
        "windows-amd64": "4b22adaa135368c5a465d56bbd8e520cbea87272a06ca00b6078e7b81515c9fc"
      }
    },
    {
      version: "v0.32.0",
      defaultKubernetes: "v1.36.1",
      loadBalancerImage: "docker.io/envoyproxy/envoy:v1.36.2",
      images: {
        "v1.36.1": "sha256:3489c7674813ba5d8b1a9977baea8a6e553784dab7b84759d1014dbd78f7ebd5",
        "v1.35.5": "sha256:ce977ae6d65918d0b58a5f8b5e940429c2ce42fa3a5619ec2bbc60b949c0ac95",
        "v1.34.8": "sha256:02722c2dedddcfc00febf5d27fbeb9b7b2c14294c82109ff4a85d89ac9ba3256",
        "v1.33.12": "sha256:3f5c8443c620245e4d355cfe09e96a91ead32ceaa569d3f1ca9edf0cb2fe2ff4"
      },
      binaries: {
        "linux-amd64": "50030de23cf40a18505f20426f6a8506bedf13c6e509244bd1fa9463721b0f54",
        "linux-arm64": "b92cd615e97585de8ddade28ed5cd7feb4248d717c233eea5b03c37298900f5d",
        "darwin-amd64": "295ac6d0d634c9819c9907df45e3017d1f13166bd13c3404c45e79f7faa47498",
        "darwin-arm64": "dca67911095a110c2b5c36e26df6cac860c602033e456c0db47be498cdef1ebb",
        "windows-amd64": "0bcb2d1cfedc1912d664014db716937e8a0e843e91c6807b4db2025dbc8989fa"
      }
    },
    {
      version: "v0.31.0",
      defaultKubernetes: "v1.35.0",
      loadBalancerImage: "docker.io/kindest/haproxy:v20251211-v0.29.0-alpha-100-g82a92c5d",
      images: {
        "v1.35.0": "sha256:452d707d4862f52530247495d180205e029056831160e22870e37e3f6c1ac31f",
        "v1.34.3": "sha256:08497ee19eace7b4b5348db5c6a1591d7752b164530a36f855cb0f2bdcbadd48",
        "v1.33.7": "sha256:d26ef333bdb2cbe9862a0f7c3803ecc7b4303d8cea8e814b481b09949d353040",
        "v1.32.11": "sha256:5fc52d52a7b9574015299724bd68f183702956aa4a2116ae75a63cb574b35af8",
        "v1.31.14": "sha256:6f86cf509dbb42767b6e79debc3f2c32e4ee01386f0489b3b2be24b0a55aac2b"
      },
      binaries: {
        "linux-amd64": "eb244cbafcc157dff60cf68693c14c9a75c4e6e6fedaf9cd71c58117cb93e3fa",
        "linux-arm64": "8e1014e87c34901cc422a1445866835d1e666f2a61301c27e722bdeab5a1f7e4",
        "darwin-amd64": "a8b3cf77b2ad77aec5bf710d1a2589d9117576132af812885cad41e9dede4d4e",
        "darwin-arm64": "88bf554fe9da6311c9f8c2d082613c002911a476f6b5090e9420b35d84e70c5c",
        "windows-amd64": "2c3a9ff954de16244380778683cf99e271bfc2fac9c6c4e797e4623c45e59d9d"
      }
    },
    {
      version: "v0.30.0",
      defaultKubernetes: "v1.34.0",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.34.0": "sha256:7416a61b42b1662ca6ca89f02028ac133a309a2a30ba309614e8ec94d976dc5a",
        "v1.33.4": "sha256:25a6018e48dfcaee478f4a59af81157a437f15e6e140bf103f85a2e7cd0cbbf2",
        "v1.32.8": "sha256:abd489f042d2b644e2d033f5c2d900bc707798d075e8186cb65e3f1367a9d5a1",
        "v1.31.12": "sha256:0f5cc49c5e73c0c2bb6e2df56e7df189240d83cf94edfa30946482eb08ec57d2"
      },
      binaries: {
        "linux-amd64": "517ab7fc89ddeed5fa65abf71530d90648d9638ef0c4cde22c2c11f8097b8889",
        "linux-arm64": "7ea2de9d2d190022ed4a8a4e3ac0636c8a455e460b9a13ccf19f15d07f4f00eb",
        "darwin-amd64": "4f0b6e3b88bdc66d922c08469f05ef507d4903dd236e6319199bb9c868eed274",
        "darwin-arm64": "ceaf40df1d1551c481fb50e3deb5c3deecad5fd599df5469626b70ddf52a1518",
        "windows-amd64": "a75fed2b6964d877461cc145b37e997ac0f59a63bd02a750134ac25378f78ce7"
      }
    },
    {
      version: "v0.29.0",
      defaultKubernetes: "v1.33.1",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.33.1": "sha256:050072256b9a903bd914c0b2866828150cb229cea0efe5892e2b644d5dd3b34f",
        "v1.32.5": "sha256:e3b2327e3a5ab8c76f5ece68936e4cafaa82edf58486b769727ab0b3b97a5b0d",
        "v1.31.9": "sha256:b94a3a6c06198d17f59cca8c6f486236fa05e2fb359cbd75dabbfc348a10b211",
        "v1.30.13": "sha256:397209b3d947d154f6641f2d0ce8d473732bd91c87d9575ade99049aa33cd648"
      },
      binaries: {
        "linux-amd64": "c72eda46430f065fb45c5f70e7c957cc9209402ef309294821978677c8fb3284",
        "linux-arm64": "03d45095dbd9cc1689f179a3e5e5da24b77c2d1b257d7645abf1b4174bebcf2a",
        "darwin-amd64": "3eb0d4de25b854f34ea8ce8a3cbe15054fc03bc962b03e96fd10664b829fb6ed",
        "darwin-arm64": "314d8f1428842fd1ba2110fd0052a0f0b3ab5773ab1bdcdad1ff036e913310c9",
        "windows-amd64": "7ea3e9af902ddc4ed773704ab932175bfec8eafffff27c4cad6c2f397cd6e4ee"
      }
    },
    {
      version: "v0.28.0",
      defaultKubernetes: "v1.33.1",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.33.1": "sha256:8d866994839cd096b3590681c55a6fa4a071fdaf33be7b9660e5697d2ed13002",
        "v1.32.5": "sha256:36187f6c542fa9b78d2d499de4c857249c5a0ac8cc2241bef2ccd92729a7a259",
        "v1.31.9": "sha256:156da58ab617d0cb4f56bbdb4b493f4dc89725505347a4babde9e9544888bb92",
        "v1.30.13": "sha256:8673291894dc400e0fb4f57243f5fdc6e355ceaa765505e0e73941aa1b6e0b80"
      },
      binaries: {
        "linux-amd64": "d7413a42ca28b4afc14c7125a18f386e4e7f007241f776434a93b65c95807b65",
        "linux-arm64": "9fc6fbcdddbfdd1d1648a8da0d1f9e09dbd772f01ba815403a2641920db2620f",
        "darwin-amd64": "f8cdb6938b66d7149518d9edb04b9ac6cb80f50f60ab717d406c396c857e7d8a",
        "darwin-arm64": "e32f3b56e80ba0da0d3eec56ac9865ca64326c28e2fdbb5424e263baff8bced9",
        "windows-amd64": "7117dccf83ae979a273464b101c52a8931a338543967e65483db5f7819746cdf"
      }
    },
    {
      version: "v0.27.0",
      defaultKubernetes: "v1.32.2",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.33.0": "sha256:02f73d6ae3f11ad5d543f16736a2cb2a63a300ad60e81dac22099b0b04784a4e",
        "v1.32.2": "sha256:f226345927d7e348497136874b6d207e0b32cc52154ad8323129352923a3142f",
        "v1.31.6": "sha256:28b7cbb993dfe093c76641a0c95807637213c9109b761f1d422c2400e22b8e87",
        "v1.30.10": "sha256:4de75d0e82481ea846c0ed1de86328d821c1e6a6a91ac37bf804e5313670e507",
        "v1.29.14": "sha256:8703bd94ee24e51b778d5556ae310c6c0fa67d761fae6379c8e0bb480e6fea29"
      },
      binaries: {
        "linux-amd64": "a6875aaea358acf0ac07786b1a6755d08fd640f4c79b7a2e46681cc13f49a04b",
        "linux-arm64": "5e4507a41c69679562610b1be82ba4f80693a7826f4e9c6e39236169a3e4f9d0",
        "darwin-amd64": "3435134325b6b9406ccfec417b13bb46a808fc74e9a2ebb0ca31b379c8293863",
        "darwin-arm64": "5240ca1acb587e1d0386532dd8c3373d81f5173b5af322919fc56f0cdd646596",
        "windows-amd64": "445ee4263d5de090d60d049453d9691a2587a17cb349aa5ab8f402a47e3c2490"
      }
    },
    {
      version: "v0.26.0",
      defaultKubernetes: "v1.32.0",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.32.0": "sha256:c48c62eac5da28cdadcf560d1d8616cfa6783b58f0d94cf63ad1bf49600cb027",
        "v1.31.4": "sha256:2cb39f7295fe7eafee0842b1052a599a4fb0f8bcf3f83d96c7f4864c357c6c30",
        "v1.30.8": "sha256:17cd608b3971338d9180b00776cb766c50d0a0b6b904ab4ff52fd3fc5c6369bf",
        "v1.29.12": "sha256:62c0672ba99a4afd7396512848d6fc382906b8f33349ae68fb1dbfe549f70dec"
      },
      binaries: {
        "linux-amd64": "d445b44c28297bc23fd67e51cc24bb294ae7b977712be2d4d312883d0835829b",
        "linux-arm64": "53fffdc37bd7149ccea440b1bdde2464f517d2c462dc8913ad37e7939e7f422d",
        "darwin-amd64": "a2c30525db86a7807ad4bba0094437406518f41d8a2882e6ea659d94099adcc4",
        "darwin-arm64": "e5bf92d8d46017e23482bfe266929d4d82e6f8c754e216c105cb7fbea937bea2",
        "windows-amd64": "73fd914b9cd39dfb127feb34333130b77837095719362122922d97a76e14daf6"
      }
    },
    {
      version: "v0.25.0",
      defaultKubernetes: "v1.31.2",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.32.0": "sha256:2458b423d635d7b01637cac2d6de7e1c1dca1148a2ba2e90975e214ca849e7cb",
        "v1.31.2": "sha256:18fbefc20a7113353c7b75b5c869d7145a6abd6269154825872dc59c1329912e",
        "v1.30.6": "sha256:b6d08db72079ba5ae1f4a88a09025c0a904af3b52387643c285442afb05ab994",
        "v1.29.10": "sha256:3b2d8c31753e6c8069d4fc4517264cd20e86fd36220671fb7d0a5855103aa84b",
        "v1.28.15": "sha256:a7c05c7ae043a0b8c818f5a06188bc2c4098f6cb59ca7d1856df00375d839251",
        "v1.27.16": "sha256:2d21a61643eafc439905e18705b8186f3296384750a835ad7a005dceb9546d20",
        "v1.26.15": "sha256:c79602a44b4056d7e48dc20f7504350f1e87530fe953428b792def00bc1076dd"
      },
      binaries: {
        "linux-amd64": "b22ff7e5c02b8011e82cc3223d069d178b9e1543f1deb21e936d11764780a3d8",
        "linux-arm64": "06e544e3f12ea54de5962ceaecd97513a25dbab4168a44f03f01833349afdda3",
        "darwin-amd64": "180404ae1c0de8d333583d2958cdfac5338ec3e32cd765a158cfd6d09eb8cd7d",
        "darwin-arm64": "222701bb72ff596928c57b3c64ca3e0b969d593ef24ccc790f9c17904e7b63ea",
        "windows-amd64": "5fe4acad495dacc21efb5e2362b3b567e19b7d845acbc07f96c9a5170aaf2d7f"
      }
    },
    {
      version: "v0.24.0",
      defaultKubernetes: "v1.31.0",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.31.0": "sha256:53df588e04085fd41ae12de0c3fe4c72f7013bba32a20e7325357a1ac94ba865",
        "v1.30.4": "sha256:976ea815844d5fa93be213437e3ff5754cd599b040946b5cca43ca45c2047114",
        "v1.30.3": "sha256:bf91e1ef2f7d92bb7734b2b896b3dddea98f0496b34d96e37dd5d7df331b7e56",
        "v1.29.8": "sha256:d46b7aa29567e93b27f7531d258c372e829d7224b25e3fc6ffdefed12476d3aa",
        "v1.29.7": "sha256:f70ab5d833fca132a100c1f95490be25d76188b053f49a3c0047ff8812360baf",
        "v1.28.13": "sha256:45d319897776e11167e4698f6b14938eb4d52eb381d9e3d7a9086c16c69a8110",
        "v1.28.12": "sha256:fa0e48b1e83bb8688a5724aa7eebffbd6337abd7909ad089a2700bf08c30c6ea",
        "v1.27.16": "sha256:3fd82731af34efe19cd54ea5c25e882985bafa2c9baefe14f8deab1737d9fabe",
        "v1.26.15": "sha256:1cc15d7b1edd2126ef051e359bf864f37bbcf1568e61be4d2ed1df7a3e87b354",
        "v1.25.16": "sha256:6110314339b3b44d10da7d27881849a87e092124afab5956f2e10ecdb463b025"
      },
      binaries: {
        "linux-amd64": "b89aada5a39d620da3fcd16435b7f28d858927dd53f92cbac77686b0588b600d",
        "linux-arm64": "2968808d916e12d0a25c56d07c9a1c987163f972513fa8a94a2125a69f9c50eb",
        "darwin-amd64": "6cf7ba50b37d3446153bbfb8990f03fb8102778898c84502cdb841710b499ed5",
        "darwin-arm64": "8e34f2edc7efc5c7c160487251848a954cd60ccd52b56a3fc360eaab33543fc0",
        "windows-amd64": "6f724188289cc79395f45afae0f2b85e0d220c2b84c6ed2f5047d9d0c9a67028"
      }
    },
    {
      version: "v0.23.0",
      defaultKubernetes: "v1.30.0",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.30.0": "sha256:047357ac0cfea04663786a612ba1eaba9702bef25227a794b52890dd8bcd692e",
        "v1.29.4": "sha256:3abb816a5b1061fb15c6e9e60856ec40d56b7b52bcea5f5f1350bc6e2320b6f8",
        "v1.28.9": "sha256:dca54bc6a6079dd34699d53d7d4ffa2e853e46a20cd12d619a09207e35300bd0",
        "v1.27.13": "sha256:17439fa5b32290e3ead39ead1250dca1d822d94a10d26f1981756cd51b24b9d8",
        "v1.26.15": "sha256:84333e26cae1d70361bb7339efb568df1871419f2019c80f9a12b7e2d485fe19",
        "v1.25.16": "sha256:5da57dfc290ac3599e775e63b8b6c49c0c85d3fec771cd7d55b45fae14b38d3b"
      },
      binaries: {
        "linux-amd64": "1d86e3069ffbe3da9f1a918618aecbc778e00c75f838882d0dfa2d363bc4a68c",
        "linux-arm64": "a416d6c311882337f0e56910e4a2e1f8c106ec70c22cbf0ac1dd8f33c1e284fe",
        "darwin-amd64": "81c77f104b4b668812f7930659dc01ad88fa4d1cfc56900863eacdfb2731c457",
        "darwin-arm64": "68ec87c1e1ea2a708df883f4b94091150d19552d7b344e80ca59f449b301c2a0",
        "windows-amd64": "d1a8c78ca55227720c49dadc4635c8f9908d1dee9dabe42f703537f32efe9aea"
      }
    },
    {
      version: "v0.22.0",
      defaultKubernetes: "v1.29.2",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.29.2": "sha256:51a1434a5397193442f0be2a297b488b6c919ce8a3931be0ce822606ea5ca245",
        "v1.29.1": "sha256:0c06baa545c3bb3fbd4828eb49b8b805f6788e18ce67bff34706ffa91866558b",
        "v1.28.7": "sha256:9bc6c451a289cf96ad0bbaf33d416901de6fd632415b076ab05f5fa7e4f65c58",
        "v1.28.6": "sha256:e9e59d321795595d0eed0de48ef9fbda50388dc8bd4a9b23fb9bd869f370ec7e",
        "v1.27.11": "sha256:681253009e68069b8e01aad36a1e0fa8cf18bb0ab3e5c4069b2e65cafdd70843",
        "v1.27.10": "sha256:e6b2f72f22a4de7b957cd5541e519a8bef3bae7261dd30c6df34cd9bdd3f8476",
        "v1.26.14": "sha256:5d548739ddef37b9318c70cb977f57bf3e5015e4552be4e27e57280a8cbb8e4f",
        "v1.26.13": "sha256:8cb4239d64ff897e0c21ad19fe1d68c3422d4f3c1c1a734b7ab9ccc76c549605",
        "v1.25.16": "sha256:e8b50f8e06b44bb65a93678a65a26248fae585b3d3c2a669e5ca6c90c69dc519",
        "v1.24.17": "sha256:bad10f9b98d54586cba05a7eaa1b61c6b90bfc4ee174fdc43a7b75ca75c95e51",
        "v1.23.17": "sha256:14d0a9a892b943866d7e6be119a06871291c517d279aedb816a4b4bc0ec0a5b3"
      },
      binaries: {
        "linux-amd64": "e4264d7ee07ca642fe52818d7c0ed188b193c214889dd055c929dbcb968d1f62",
        "linux-arm64": "4431805115da3b54290e3e976fe2db9a7e703f116177aace6735dfa1d8a4f3fe",
        "darwin-amd64": "28a9f7ad7fd77922c639e21c034d0f989b33402693f4f842099cd9185b144d20",
        "darwin-arm64": "c8dd3b287965150ae4db668294edc48229116e95d94620c306d8fae932ee633f",
        "windows-amd64": "0f5f119b65968c814ed737002eb6067c67d8bed405e671ae566076138152a241"
      }
    },
    {
      version: "v0.21.0",
      defaultKubernetes: "v1.29.1",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.29.1": "sha256:a0cc28af37cf39b019e2b448c54d1a3f789de32536cb5a5db61a49623e527144",
        "v1.28.6": "sha256:b7e1cf6b2b729f604133c667a6be8aab6f4dde5bb042c1891ae248d9154f665b",
        "v1.27.10": "sha256:3700c811144e24a6c6181065265f69b9bf0b437c45741017182d7c82b908918f",
        "v1.26.13": "sha256:15ae92d507b7d4aec6e8920d358fc63d3b980493db191d7327541fbaaed1f789",
        "v1.25.16": "sha256:9d0a62b55d4fe1e262953be8d406689b947668626a357b5f9d0cfbddbebbc727",
        "v1.24.17": "sha256:ea292d57ec5dd0e2f3f5a2d77efa246ac883c051ff80e887109fabefbd3125c7",
        "v1.23.17": "sha256:fbb92ac580fce498473762419df27fa8664dbaa1c5a361b5957e123b4035bdcf"
      },
      binaries: {
        "linux-amd64": "7bf22d258142eaa0e53899ded3ad06bae1b3e8ae5425a5e4dc5c8f9f263094a7",
        "linux-arm64": "d56d98fe8a22b5a9a12e35d5ff7be254ae419b0cfe93b6241d0d14ece8f5adc8",
        "darwin-amd64": "09bc4cc9db750f874d12d333032e6e087f3ad06bff48131230865c5caee627af",
        "darwin-arm64": "d9c7c5d0cf6b9953be73207a0ad798ec6f015305b1aa6ee9f61468b222acbf99",
        "windows-amd64": "204554f5f5c4a865063e7afa05a04dc2596fd724e3904dd2b7b97f687795166f"
      }
    },
    {
      version: "v0.20.0",
      defaultKubernetes: "v1.27.3",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.29.0": "sha256:eaa1450915475849a73a9227b8f201df25e55e268e5d619312131292e324d570",
        "v1.28.0": "sha256:b7a4cad12c197af3ba43202d3efe03246b3f0793f162afb40a33c923952d5b31",
        "v1.27.3": "sha256:3966ac761ae0136263ffdb6cfd4db23ef8a83cba8a463690e98317add2c9ba72",
        "v1.26.6": "sha256:6e2d8b28a5b601defe327b98bd1c2d1930b49e5d8c512e1895099e4504007adb",
        "v1.25.11": "sha256:227fa11ce74ea76a0474eeefb84cb75d8dad1b08638371ecf0e86259b35be0c8",
        "v1.24.15": "sha256:7db4f8bea3e14b82d12e044e25e34bd53754b7f2b0e9d56df21774e6f66a70ab",
        "v1.23.17": "sha256:59c989ff8a517a93127d4a536e7014d28e235fb3529d9fba91b3951d461edfdb",
        "v1.22.17": "sha256:f5b2e5698c6c9d6d0adc419c0deae21a425c07d81bbf3b6a6834042f25d4fba2",
        "v1.21.14": "sha256:8a4e9bb3f415d2bb81629ce33ef9c76ba514c14d707f9797a01e3216376ba093"
      },
      binaries: {
        "linux-amd64": "513a7213d6d3332dd9ef27c24dab35e5ef10a04fa27274fe1c14d8a246493ded",
        "linux-arm64": "639f7808443559aa30c3642d9913b1615d611a071e34f122340afeda97b8f422",
        "darwin-amd64": "bffd8fb2006dc89fa0d1dde5ba6bf48caacb707e4df8551528f49145ebfeb7ad",
        "darwin-arm64": "8df041a5cae55471f3b039c3c9942226eb909821af63b5677fc80904caffaabf",
        "windows-amd64": "aa49e245e201583884fa079b64d8b648b2ef93edadea9d6dcca127114d87e5ca"
      }
    },
    {
      version: "v0.19.0",
      defaultKubernetes: "v1.27.1",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230510-486859a6",
      images: {
        "v1.28.0": "sha256:dad5a6238c5e41d7cac405fae3b5eda2ad1de6f1190fa8bfc64ff5bb86173213",
        "v1.27.1": "sha256:b7d12ed662b873bd8510879c1846e87c7e676a79fefc93e17b2a52989d3ff42b",
        "v1.26.4": "sha256:f4c0d87be03d6bea69f5e5dc0adb678bb498a190ee5c38422bf751541cebe92e",
        "v1.25.9": "sha256:c08d6c52820aa42e533b70bce0c2901183326d86dcdcbedecc9343681db45161",
        "v1.24.13": "sha256:cea86276e698af043af20143f4bf0509e730ec34ed3b7fa790cc0bea091bc5dd",
        "v1.23.17": "sha256:f77f8cf0b30430ca4128cc7cfafece0c274a118cd0cdb251049664ace0dee4ff",
        "v1.22.17": "sha256:9af784f45a584f6b28bce2af84c494d947a05bd709151466489008f80a9ce9d5",
        "v1.21.14": "sha256:220cfafdf6e3915fbce50e13d1655425558cb98872c53f802605aa2fb2d569cf"
      },
      binaries: {
        "linux-amd64": "b543dca8440de4273be19ad818dcdfcf12ad1f767c962242fcccdb383dff893b",
        "linux-arm64": "1326f87d766e6108c4e140238b55a588721ea612c3ab2c242ed291da3d9f7608",
        "darwin-amd64": "32bd46859a98bffdfc2e594850c4147d297b3f93007f8376b6d4a28e82dee29a",
        "darwin-arm64": "2628c53ddf4a2de19950df0452176e400e33b8c83834afab93651c2b6f9546bd",
        "windows-amd64": "d1d538f1687691c152b4cb21184cbd18f0354d0b9b2cf8362d5b98eb342d6e4c"
      }
    },
    {
      version: "v0.18.0",
      defaultKubernetes: "v1.26.3",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230227-d46f45b6",
      images: {
        "v1.27.1": "sha256:9915f5629ef4d29f35b478e819249e89cfaffcbfeebda4324e5c01d53d937b09",
        "v1.27.0": "sha256:c6b22e613523b1af67d4bc8a0c38a4c3ea3a2b8fbc5b367ae36345c9cb844518",
        "v1.26.3": "sha256:61b92f38dff6ccc29969e7aa154d34e38b89443af1a2c14e6cfbd2df6419c66f",
        "v1.25.8": "sha256:00d3f5314cc35327706776e95b2f8e504198ce59ac545d0200a89e69fce10b7f",
        "v1.24.12": "sha256:1e12918b8bc3d4253bc08f640a231bb0d3b2c5a9b28aa3f2ca1aee93e1e8db16",
        "v1.23.17": "sha256:e5fd1d9cd7a9a50939f9c005684df5a6d145e8d695e78463637b79464292e66c",
        "v1.22.17": "sha256:c8a828709a53c25cbdc0790c8afe12f25538617c7be879083248981945c38693",
        "v1.21.14": "sha256:27ef72ea623ee879a25fe6f9982690a3e370c68286f4356bf643467c552a3888"
      },
      binaries: {
        "linux-amd64": "705c722b0a87c9068e183f6d8baecd155a97a9683949ca837c2a500c9aa95c63",
        "linux-arm64": "9c0320ac39b1f82f1011ae4e4ceb9c9865b528f59839b4d4eff7ab2804fac5f2",
        "darwin-amd64": "9c91e3a6f380ee4cab79094d3fade94eb10a4416d8d3a6d3e1bb9c616f392de4",
        "darwin-arm64": "96e0765d385c4e5457dc95dc49f66d385727885dfe1ad77520af0a32b7f8ccb2",
        "windows-amd64": "f0c16bfe5d2c9fdb34e05fff1ecec1a23bb55f2a5ee4a729bc75572c9397d11a"
      }
    },
    {
      version: "v0.17.0",
      defaultKubernetes: "v1.25.3",
      loadBalancerImage: "kindest/haproxy:v20220607-9a4d8d2a",
      images: {
        "v1.26.0": "sha256:691e24bd2417609db7e589e1a479b902d2e209892a10ce375fab60a8407c7352",
        "v1.25.3": "sha256:f52781bc0d7a19fb6c405c2af83abfeb311f130707a0e219175677e366cc45d1",
        "v1.24.7": "sha256:577c630ce8e509131eab1aea12c022190978dd2f745aac5eb1fe65c0807eb315",
        "v1.23.13": "sha256:ef453bb7c79f0e3caba88d2067d4196f427794086a7d0df8df4f019d5e336b61",
        "v1.22.15": "sha256:7d9708c4b0873f0fe2e171e2b1b7f45ae89482617778c1c875f1053d4cef2e41",
        "v1.21.14": "sha256:9d9eb5fb26b4fbc0c6d95fa8c790414f9750dd583f5d7cee45d92e8c26670aa1",
        "v1.20.15": "sha256:a32bf55309294120616886b5338f95dd98a2f7231519c7dedcec32ba29699394",
        "v1.19.16": "sha256:476cb3269232888437b61deca013832fee41f9f074f9bed79f57e4280f7c48b7"
      },
      binaries: {
        "linux-amd64": "a8c045856db33f839908b6acb90dc8ec397253ffdaef7baf058f5a542e009b9c",
        "linux-arm64": "24ae8c7ef46c3c1ec7167a8c210979233b42dacd2426f1e86fc89021632333e6",
        "darwin-amd64": "a4e9f4cf18ec762934f4acd68752fe085bcded3a736258de0367085525180342",
        "darwin-arm64": "b9afee2707e711fb5d39049a361972f8c44ee7ce6145cafd0f7e4b47ceec1409",
        "windows-amd64": "f650eb37e82c16021d0da807a44addcc05f5d7ef8a538f7a81e898ceead3f542"
      }
    },
    {
      version: "v0.16.0",
      defaultKubernetes: "v1.25.2",
      loadBalancerImage: "kindest/haproxy:v20220607-9a4d8d2a",
      images: {
        "v1.25.2": "sha256:9be91e9e9cdf116809841fc77ebdb8845443c4c72fe5218f3ae9eb57fdb4bace",
        "v1.24.6": "sha256:97e8d00bc37a7598a0b32d1fabd155a96355c49fa0d4d4790aab0f161bf31be1",
        "v1.23.12": "sha256:9402cf1330bbd3a0d097d2033fa489b2abe40d479cc5ef47d0b6a6960613148a",
        "v1.22.15": "sha256:bfd5eaae36849bfb3c1e3b9442f3da17d730718248939d9d547e86bbac5da586",
        "v1.21.14": "sha256:ad5b7446dd8332439f22a1efdac73670f0da158c00f0a70b45716e7ef3fae20b",
        "v1.20.15": "sha256:45d0194a8069c46483a0e509088ab9249302af561ebee76a1281a1f08ecb4ed3",
        "v1.19.16": "sha256:a146f9819fece706b337d34125bbd5cb8ae4d25558427bf2fa3ee8ad231236f2"
      },
      binaries: {
        "linux-amd64": "a9438c56776bde1637ec763f3e450078258b791aaa631b8211b7ed3e4f50d089",
        "linux-arm64": "d40e33e9bc4b14796029aaa1e5773511dfb48b728d34f8676c52e0e8c2ceaf88",
        "darwin-amd64": "9936eafdcc4e34dfa3c9ad0e57162e19575c6581ab28f6780dc434bcb9245ecd",
        "darwin-arm64": "3e8ac912f24066f8de8fbaed471b76307484afa8165193ee797b622beba54d0a",
        "windows-amd64": "9b1add999324193bf44cb2e92755712801264ca36b67114704e2fc10e0b3ae9b"
      }
    },
    {
      version: "v0.15.0",
      defaultKubernetes: "v1.25.0",
      loadBalancerImage: "kindest/haproxy:v20220607-9a4d8d2a",
      images: {
        "v1.25.0": "sha256:428aaa17ec82ccde0131cb2d1ca6547d13cf5fdabcc0bbecf749baa935387cbf",
        "v1.24.4": "sha256:adfaebada924a26c2c9308edd53c6e33b3d4e453782c0063dc0028bdebaddf98",
        "v1.23.10": "sha256:f047448af6a656fae7bc909e2fab360c18c487ef3edc93f06d78cdfd864b2d12",
        "v1.22.13": "sha256:4904eda4d6e64b402169797805b8ec01f50133960ad6c19af45173a27eadf959",
        "v1.21.14": "sha256:f9b4d3d1112f24a7254d2ee296f177f628f9b4c1b32f0006567af11b91c1f301",
        "v1.20.15": "sha256:d67de8f84143adebe80a07672f370365ec7d23f93dc86866f0e29fa29ce026fe",
        "v1.19.16": "sha256:707469aac7e6805e52c3bde2a8a8050ce2b15decff60db6c5077ba9975d28b98",
        "v1.18.20": "sha256:61c9e1698c1cb19c3b1d8151a9135b379657aee23c59bde4a8d87923fcb43a91"
      },
      binaries: {
        "linux-amd64": "278a19e4a17cdb7ecc115085d058212e012f11ff93a3465cff34ec0cf9f5d89b",
        "linux-arm64": "ef5d60cc030f113b926d7caf323a43d804e62b3f20e546b59cf615e2571c4868",
        "darwin-amd64": "104442150b0ec00d874e860c7a3e743e0d278fd6a24352467af3b86329a00a27",
        "darwin-arm64": "303b78486b62c41fdf18d5f91422d68d29adbb784fd3e40e75ce3582ce06e36e",
        "windows-amd64": "21ba87478d12752f6dacda4ce02315bc44c14d57d1a65c0760b27ba7d6c338bb"
      }
    },
    {
      version: "v0.14.0",
      defaultKubernetes: "v1.24.0",
      loadBalancerImage: "kindest/haproxy:v20220510-a42b3ea0",
      images: {
        "v1.24.0": "sha256:0866296e693efe1fed79d5e6c7af8df71fc73ae45e3679af05342239cdc5bc8e",
        "v1.23.6": "sha256:b1fa224cc6c7ff32455e0b1fd9cbfd3d3bc87ecaa8fcb06961ed1afb3db0f9ae",
        "v1.22.9": "sha256:8135260b959dfe320206eb36b3aeda9cffcb262f4b44cda6b33f7bb73f453105",
        "v1.21.12": "sha256:f316b33dd88f8196379f38feb80545ef3ed44d9197dca1bfd48bcb1583210207",
        "v1.20.15": "sha256:6f2d011dffe182bad80b85f6c00e8ca9d86b5b8922cdf433d53575c4c5212248",
        "v1.19.16": "sha256:d9c819e8668de8d5030708e484a9fdff44d95ec4675d136ef0a0a584e587f65c",
        "v1.18.20": "sha256:738cdc23ed4be6cc0b7ea277a2ebcc454c8373d7d8fb991a7fcdbd126188e6d7"
      },
      binaries: {
        "linux-amd64": "af5e8331f2165feab52ec2ae07c427c7b66f4ad044d09f253004a20252524c8b",
        "linux-arm64": "95c9601f21fdb2c286442339d5e370149b4fe2fc7c49f615647e4e27bdfb17e2",
        "darwin-amd64": "fdf7209e5f92651ee5d55b78eb4ee5efded0d28c3f3ab8a4a163b6ffd92becfd",
        "darwin-arm64": "bdbb6e94bc8c846b0a6a1df9f962fe58950d92b26852fd6ebdc48fabb229932c",
        "windows-amd64": "2b63646ba54aedb09b035fc12abb0ffc976cc68feede31d493d100c341b90c0a"
      }
    },
    {
      version: "v0.13.0",
      defaultKubernetes: "v1.24.0",
      loadBalancerImage: "kindest/haproxy:v20220207-ca68f7d4",
      images: {
        "v1.24.0": "sha256:406fd86d48eaf4c04c7280cd1d2ca1d61e7d0d61ddef0125cb097bc7b82ed6a1",
        "v1.23.6": "sha256:1af0f1bee4c3c0fe9b07de5e5d3fafeb2eec7b4e1b268ae89fcab96ec67e8355",
        "v1.22.9": "sha256:6e57a6b0c493c7d7183a1151acff0bfa44bf37eb668826bf00da5637c55b6d5e",
        "v1.21.12": "sha256:ae05d44cc636ee961068399ea5123ae421790f472c309900c151a44ee35c3e3e",
        "v1.20.15": "sha256:a6ce604504db064c5e25921c6c0fffea64507109a1f2a512b1b562ac37d652f3",
        "v1.19.16": "sha256:dec41184d10deca01a08ea548197b77dc99eeacb56ff3e371af3193c86ca99f4",
        "v1.18.20": "sha256:38a8726ece5d7867fb0ede63d718d27ce2d41af519ce68be5ae7fcca563537ed"
      },
      binaries: {
        "linux-amd64": "c80c6d1013337cbbe226c2eda0a3dc2d75af16e5fa8af4ce3fc9fedcf1f9d2dc",
        "linux-arm64": "b66c2b74470c9d5a41a99a9a37fee522073236178064284b6401bdf79a6e90dc",
        "darwin-amd64": "9a62e0d0a2e3183f47667f59b7f18646742dfbbabde49eea98df2e088e4a0c3a",
        "darwin-arm64": "282d81e3e3465f40fc3f253d8c5b5df6c2ca4834961c88f041196983f5a74caa",
        "windows-amd64": "1102246c6739f09a5c13d6f05c53ee2a0f7c46ac12f110e36bc1d1dcc874f018"
      }
    },
    {
      version: "v0.12.0",
      defaultKubernetes: "v1.23.4",
      loadBalancerImage: "kindest/haproxy:v20220207-ca68f7d4",
      images: {
        "v1.23.4": "sha256:0e34f0d0fd448aa2f2819cfd74e99fe5793a6e4938b328f657c8e3f81ee0dfb9",
        "v1.22.7": "sha256:1dfd72d193bf7da64765fd2f2898f78663b9ba366c2aa74be1fd7498a1873166",
        "v1.21.10": "sha256:84709f09756ba4f863769bdcabe5edafc2ada72d3c8c44d6515fc581b66b029c",
        "v1.20.15": "sha256:393bb9096c6c4d723bb17bceb0896407d7db581532d11ea2839c80b28e5d8deb",
        "v1.19.16": "sha256:81f552397c1e6c1f293f967ecb1344d8857613fb978f963c30e907c32f598467",
        "v1.18.20": "sha256:e3dca5e16116d11363e31639640042a9b1bd2c90f85717a7fc66be34089a8169",
        "v1.17.17": "sha256:e477ee64df5731aa4ef4deabbafc34e8d9a686b49178f726563598344a3898d5",
        "v1.16.15": "sha256:64bac16b83b6adfd04ea3fbcf6c9b5b893277120f2b2cbf9f5fa3e5d4c2260cc",
        "v1.15.12": "sha256:9dfc13db6d3fd5e5b275f8c4657ee6a62ef9cb405546664f2de2eabcfd6db778",
        "v1.14.10": "sha256:b693339da2a927949025869425e20daf80111ccabf020d4021a23c00bae29d82"
      },
      binaries: {
        "linux-amd64": "b80624c14c807490c0944d21fdc9c3455d6cc904fad486fe236f2187ecaa5789",
        "linux-arm64": "26c16a8ec90e2a3a42f2f8e1c7139b69769ce1011e7a314cb4ae86345e6363bd",
        "darwin-amd64": "969d607a4eb5df20e1ea3841813b7869614235f6b1644c9a27700bff9de5bdfc",
        "darwin-arm64": "98d0f29fbde2154c64653aff81e6d0b9faea5001c5e29ce80ecfb9f67810197b",
        "windows-amd64": "5a2afcd22ffa4efa58b26ba84a2cebcc4ccdb3a3607cd94211f8fab4eef83797"
      }
    },
    {
      version: "v0.11.1",
      defaultKubernetes: "v1.21.1",
      loadBalancerImage: "kindest/haproxy:v20200708-548e36db",
      images: {
        "v1.23.0": "sha256:49824ab1727c04e56a21a5d8372a402fcd32ea51ac96a2706a12af38934f81ac",
        "v1.22.0": "sha256:b8bda84bb3a190e6e028b1760d277454a72267a5454b57db34437c34a588d047",
        "v1.21.1": "sha256:69860bda5563ac81e3c0057d654b5253219618a22ec3a346306239bba8cfa1a6",
        "v1.20.7": "sha256:cbeaf907fc78ac97ce7b625e4bf0de16e3ea725daf6b04f930bd14c67c671ff9",
        "v1.19.11": "sha256:07db187ae84b4b7de440a73886f008cf903fcf5764ba8106a9fd5243d6f32729",
        "v1.18.19": "sha256:7af1492e19b3192a79f606e43c35fb741e520d195f96399284515f077b3b622c",
        "v1.17.17": "sha256:66f1d0d91a88b8a001811e2f1054af60eef3b669a9a74f9b6db871f2f1eeed00",
        "v1.16.15": "sha256:83067ed51bf2a3395b24687094e283a7c7c865ccc12a8b1d7aa673ba0c5e8861",
        "v1.15.12": "sha256:b920920e1eda689d9936dfcf7332701e80be12566999152626b2c9d730397a95",
        "v1.14.10": "sha256:f8a66ef82822ab4f7569e91a5bccaf27bceee135c1457c512e54de8c6f7219f8"
      },
      binaries: {
        "linux-amd64": "949f81b3c30ca03a3d4effdecda04f100fa3edc07a28b19400f72ede7c5f0491",
        "linux-arm64": "320c992ada56292ec5e12b0b85f5dfc60045a6ffcdfaf6ad3f5a554e40ef0235",
        "darwin-amd64": "432bef555a70e9360b44661c759658265b9eaaf7f75f1beec4c4d1e6bbf97ce3",
        "darwin-arm64": "4f019c578600c087908ac59dd0c4ce1791574f153a70608adb372d5abc58cd47",
        "windows-amd64": "d309d8056cec8bcabb24e185200ef8f9702e0c01a9ec8a7f7185fe956783ed97"
      }
    },
    {
      version: "v0.11.0",
      defaultKubernetes: "v1.21.1",
      loadBalancerImage: "kindest/haproxy:v20200708-548e36db",
      images: {
        "v1.21.1": "sha256:fae9a58f17f18f06aeac9772ca8b5ac680ebbed985e266f711d936e91d113bad",
        "v1.20.7": "sha256:e645428988191fc824529fd0bb5c94244c12401cf5f5ea3bd875eb0a787f0fe9",
        "v1.19.11": "sha256:7664f21f9cb6ba2264437de0eb3fe99f201db7a3ac72329547ec4373ba5f5911",
        "v1.18.19": "sha256:530378628c7c518503ade70b1df698b5de5585dcdba4f349328d986b8849b1ee",
        "v1.17.17": "sha256:c581fbf67f720f70aaabc74b44c2332cc753df262b6c0bca5d26338492470c17",
        "v1.16.15": "sha256:430c03034cd856c1f1415d3e37faf35a3ea9c5aaa2812117b79e6903d1fc9651",
        "v1.15.12": "sha256:8d575f056493c7778935dd855ded0e95c48cb2fab90825792e8fc9af61536bf9",
        "v1.14.10": "sha256:6033e04bcfca7c5f2a9c4ce77551e1abf385bcd2709932ec2f6a9c8c0aff6d4f"
      },
      binaries: {
        "linux-amd64": "e778b00f75c2c902c41ea5dceb23bbb9a5ad7274cfc1b3f7e0e2da881f4f7fd6",
        "darwin-amd64": "930bd1d7c7e6ec9e0130f58930b9265c41e362073b7f8746c518c346cdbdac2e",
        "windows-amd64": "a74e7338378458d8a09ab2944ddfbdf7541f775486de977038817cc29376118a"
      }
    }
  ],
  kubectl: {
    "v1.37.0": {
      "linux-amd64": "6129359f4e1f3848a5572ccb0b26cf28b8ca08cef38c95a765b2f64a2c961a2f",
      "linux-arm64": "922df28df248cc00a9e025f947704f1d1482de64ece54cfe57e61f19eaf1eef3"
    },
    "v1.36.1": {
      "linux-amd64": "629d3f410e09bf49b64ae7079f7f0bda1191efed311f7d37fdbab0ad5b0ec2b7",
      "linux-arm64": "59f7ee8e477fae658447607dc3c8790ac17a1b016c01c622c12070e969e2d4e7"
    },
    "v1.35.0": {
      "linux-amd64": "a2e984a18a0c063279d692533031c1eff93a262afcc0afdc517375432d060989",
      "linux-arm64": "58f82f9fe796c375c5c4b8439850b0f3f4d401a52434052f2df46035a8789e25"
    },
    "v1.34.0": {
      "linux-amd64": "cfda68cba5848bc3b6c6135ae2f20ba2c78de20059f68789c090166d6abc3e2c",
      "linux-arm64": "00b182d103a8a73da7a4d11e7526d0543dcf352f06cc63a1fde25ce9243f49a0"
    }
  },
  cloudProvider: {
    version: "v0.12.0",
    archives: {
      "linux-amd64": "5716aca8f01a85172c12f3b6329c70f151bec02c91b6f600c9f230845ee138e6",
      "linux-arm64": "8c13bb92ec621d23a77397fe894ac36c10e9d22b92c04fe54d8c9256355d3263"
    }
  },
  registryImage: "registry:2@sha256:a3d8aaa63ed8681a604f1dea0aa03f100d5895b6a58ace528858a7b332415373"
};

// src/model/catalogue.ts
var catalogue = catalogue_default;
var newestRelease = catalogue.releases[0];
var oldestRelease = catalogue.releases.at(-1);
function cataloguedRelease(version) {
  return catalogue.releases.find((release) => release.version === version);
}

// src/model/compatibility.ts
var OLDEST_KIND = [
  { kubernetes: "v1.37.0", kind: "v0.32.0", why: "older releases write the kubeadm API v1beta3, which 1.37 dropped" },
  { kubernetes: "v1.24.0", kind: "v0.13.0", why: "older releases do not set up the systemd cgroup driver" }
];
var CONTAINERD_2 = { kind: "v0.27.0", kubernetes: "v1.32.1" };
var CONTAINERD_CONFIG_4 = { kind: "v0.32.0", kubernetes: "v1.36.1" };
function whyCannotBoot(kindVersion, kubernetesVersion) {
  const rule = OLDEST_KIND.find(
    ({ kubernetes, kind }) => atLeast(kubernetesVersion, kubernetes) && !atLeast(kindVersion, kind)
  );
  if (rule) return `Kubernetes ${minorOf(kubernetesVersion)} needs kind ${rule.kind} or later, as ${rule.why}`;
  if (!atLeast(kubernetesVersion, "v1.16.0") && atLeast(kindVersion, "v0.16.0")) {
    return "kind dropped Kubernetes 1.15 and older in v0.16.0";
  }
  return void 0;
}
function kindNeededToLoad(kindVersion, image) {
  return [CONTAINERD_CONFIG_4, CONTAINERD_2].find(
    (change) => isFrom(change, image) && !atLeast(kindVersion, change.kind)
  )?.kind;
}
function hasContainerd2(image) {
  return isFrom(CONTAINERD_2, image);
}
function kubeadmApi(kindVersion, kubernetesVersion) {
  const from = (kubernetes, kind) => atLeast(kubernetesVersion, kubernetes) && atLeast(kindVersion, kind);
  if (from("v1.36.0", "v0.32.0")) return "kubeadm.k8s.io/v1beta4";
  if (from("v1.23.0", "v0.12.0")) return "kubeadm.k8s.io/v1beta3";
  return atLeast(kubernetesVersion, "v1.15.0") ? "kubeadm.k8s.io/v1beta2" : "kubeadm.k8s.io/v1beta1";
}
function isFrom(change, { publishedBy, kubernetesVersion }) {
  if (publishedBy) return atLeast(publishedBy, change.kind);
  return kubernetesVersion !== void 0 && atLeast(kubernetesVersion, change.kubernetes);
}

export {
  parseVersion,
  parseKubernetesRequest,
  isExact,
  satisfies,
  minorOf,
  atLeast,
  newestFirst,
  whyCannotBoot,
  kindNeededToLoad,
  hasContainerd2,
  kubeadmApi,
  catalogue,
  newestRelease,
  oldestRelease,
  cataloguedRelease
};
