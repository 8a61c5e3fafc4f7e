(* No classifier beats the Bayes classifier, on any finite X and Y and under any loss. *)
Require Import Reals List Lra Sums Shipped.
Open Scope R_scope.

Section Population.
Context {X Y : Type} (xs : list X) (ys : list Y) (prior : Y -> R) (conditional : X -> Y -> R).
Hypothesis nonneg : forall x y, 0 <= prior y * conditional x y.

Definition joint x y := prior y * conditional x y.
Definition marginal x := sum (joint x) ys.
Definition risk loss (f : X -> Y) := sum (fun x => sum (fun y => joint x y * loss y (f x)) ys) xs.

(* R(d | x), from the shipped `posterior` and `conditional_risk`. *)
Definition risk_at loss x d := conditional_risk (combine ys (posterior (map prior ys) (map (conditional x) ys))) loss d.

Lemma weighted_risk loss x d : sum (fun y => joint x y * loss y d) ys = marginal x * risk_at loss x d.
Proof.
  destruct (Req_dec (marginal x) 0) as [Z | Z].
  - rewrite Z, Rmult_0_l. revert Z. unfold marginal. clear xs. induction ys as [| y rest IH]; simpl; [lra |].
    pose proof (nonneg x y : 0 <= joint x y). pose proof (sum_nonneg (joint x) rest (fun y _ => nonneg x y)).
    intros. rewrite IH by lra. replace (joint x y) with 0; lra.
  - unfold risk_at, conditional_risk, posterior. rewrite combine_maps, sum_map, map_map.
    change (sum (fun a => prior a * conditional x a) ys) with (marginal x).
    rewrite <- (map_id ys) at 2. rewrite combine_maps, sum_map, <- sum_scale. apply sum_ext. intros y _.
    fold (joint x y). replace (joint x y) with (marginal x * (joint x y / marginal x)) at 1 by (field; lra).
    destruct (Req_EM_T (joint x y / marginal x) 0) as [E | E]; [rewrite E |]; ring.
Qed.

Definition minimises loss (f : X -> Y) := forall x d, 0 < marginal x -> risk_at loss x (f x) <= risk_at loss x d.

Theorem no_classifier_has_lower_risk : forall loss f, minimises loss f -> forall g, risk loss f <= risk loss g.
Proof.
  intros loss f Hf g. apply sum_le. intros x _. rewrite !weighted_risk.
  destruct (sum_nonneg (joint x) ys (fun y _ => nonneg x y)) as [P | Z].
  - apply Rmult_le_compat_l; [apply Rlt_le, P | apply Hf, P].
  - unfold marginal. rewrite <- Z. lra.
Qed.

(* A classifier that sees only a part of x is a classifier of x. *)
Theorem observing_more_never_hurts : forall loss f, minimises loss f ->
  forall Part (observe : X -> Part) (g : Part -> Y), risk loss f <= risk loss (fun x => g (observe x)).
Proof. intros. apply no_classifier_has_lower_risk. assumption. Qed.

Definition accuracy (f : X -> Y) := sum (fun x => joint x (f x)) xs.

Theorem no_classifier_is_more_accurate : forall f,
  (forall x y, prior y * conditional x y <= prior (f x) * conditional x (f x)) -> forall g, accuracy g <= accuracy f.
Proof. intros f Hf g. apply sum_le. intros. apply Hf. Qed.
End Population.

(* Two classes, with eta x = P(Y = true | x). *)
Section TwoClasses.
Context {X : Type} (xs : list X) (p eta : X -> R).

Definition error (f : X -> bool) := sum (fun x => p x * (if f x then 1 - eta x else eta x)) xs.
Definition bayes x := if Rlt_dec (1 / 2) (eta x) then true else false.

Theorem excess_error : forall g,
  error g - error bayes = sum (fun x => p x * (if Bool.eqb (g x) (bayes x) then 0 else Rabs (2 * eta x - 1))) xs.
Proof.
  intros g. symmetry. replace (error g - error bayes) with (1 * error g + -1 * error bayes) by ring.
  apply sum_linear. intros x _. unfold bayes, Rabs.
  destruct (g x), (Rlt_dec (1 / 2) (eta x)), (Rcase_abs (2 * eta x - 1)); simpl; try lra.
  replace (eta x) with (1 / 2); lra.
Qed.

(* In the limit, the nearest neighbour's label and the true one are two independent draws at the same x. *)
Theorem nearest_neighbour_bounds : (forall x, 0 <= p x) -> sum p xs = 1 -> (forall x, 0 <= eta x <= 1) ->
  error bayes <= sum (fun x => p x * (2 * eta x * (1 - eta x))) xs <= 2 * error bayes * (1 - error bayes).
Proof.
  intros Hp Hone Heta. set (e := error bayes). split.
  - apply sum_le. intros x _. apply Rmult_le_compat_l; [apply Hp |].
    specialize (Heta x). unfold bayes. destruct (Rlt_dec (1 / 2) (eta x)); nra.
  - apply Rle_trans with (sum (fun x => (2 - 4 * e) * (p x * (if bayes x then 1 - eta x else eta x)) + 2 * e * e * p x) xs).
    + apply sum_le. intros x _. specialize (Hp x).
      pose proof (Rmult_le_pos _ _ Hp (pow2_ge_0 (eta x - e))).
      pose proof (Rmult_le_pos _ _ Hp (pow2_ge_0 (1 - eta x - e))). destruct (bayes x); lra.
    + rewrite sum_plus, !sum_scale, Hone. fold (error bayes) e. lra.
Qed.
End TwoClasses.
