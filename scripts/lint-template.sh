#!/usr/bin/env bash
# Runs cfn-lint on the stock stack, with its defaults and with every option set.
set -euo pipefail
cd "$(dirname "$0")/.."
export AWS_EC2_METADATA_DISABLED=true CDK_DISABLE_CLI_TELEMETRY=true
python="$(bash scripts/python-tools.sh)"
out="$(mktemp -d)"
trap 'rm -rf "$out"' EXIT

npm run -s prepare
# `--build true` stops each synthesis from bundling the functions again.
synth() { npx --no cdk -- synth --build true --quiet --no-notices --output "$out/$1" "${@:2}" >/dev/null; }
synth defaults
synth options -c domainName=play.example.com -c corsOrigins=https://example.com -c removalPolicy=destroy -c webGame=false -c events=true \
  -c staff=cognito -c staffServerRole=admin -c encryptionKeyArn=arn:aws:kms:us-east-1:111122223333:key/11111111-2222-3333-4444-555555555555 \
  -c certificateArn=arn:aws:acm:us-east-1:111122223333:certificate/example -c alarmTopicArn=arn:aws:sns:us-east-1:111122223333:alarms

# W3005: CDK adds DependsOn where a reference already implies it.
"$python" -c 'from cfnlint.runner import main; main()' --ignore-checks W3005 --template "$out"/*/Battleship.template.json
echo "cfn-lint found nothing."
